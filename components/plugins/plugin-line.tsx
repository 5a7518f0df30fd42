import {
  CalendarClock,
  FolderCode,
  Globe,
  Power,
  PowerOff,
  Puzzle,
  Trash2,
  type LucideIcon,
} from "lucide-react";
import { useState, type ReactNode } from "react";
import { client, type Outputs } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { paths } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";

export type Plugin = Outputs["plugins"]["list"]["items"][number];

const ICONS: Partial<Record<string, LucideIcon>> = {
  cronjob: CalendarClock,
  web: Globe,
  workspace: FolderCode,
};

const WHILE_AWAY = {
  "built-in":
    "Nobody can use it, and jobs that need it are skipped, until it is back. Running work finishes. Its data, settings and grants are kept.",
  mcp: "Its tools are offered to nobody until it is back. Calls under way finish. Its settings and grants are kept.",
};

const FOR_GOOD = "This cannot be undone. Its settings and keys are deleted, and everyone loses its grant.";

function InstalledActions({ plugin: { id, kind, enabled } }: { plugin: Plugin }): ReactNode {
  const [asked, ask] = useState<"Disable" | "Uninstall">();
  const enable = useAction(() => client.plugins.update({ id, enabled: true }), `${id} is enabled.`);
  return (
    <>
      {(id === "cronjob" || id === "web" || kind === "mcp") && (
        <ButtonLink size="sm" href={paths.plugin(id)} aria-label={`Settings of ${id}`}>
          Settings
        </ButtonLink>
      )}
      <Menu label={`Actions for ${id}`}>
        <MenuItem
          icon={enabled ? <PowerOff /> : <Power />}
          onSelect={() => (enabled ? ask("Disable") : enable.mutate())}
        >
          {enabled ? "Disable" : "Enable"}
        </MenuItem>
        <MenuItem danger icon={<Trash2 />} onSelect={() => ask("Uninstall")}>
          Uninstall
        </MenuItem>
      </Menu>
      {asked && (
        <ConfirmDialog
          title={`${asked} ${id}?`}
          description={kind === "mcp" && asked === "Uninstall" ? FOR_GOOD : WHILE_AWAY[kind]}
          confirm={asked}
          act={() =>
            asked === "Disable"
              ? client.plugins.update({ id, enabled: false })
              : client.plugins.uninstall({ id })
          }
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}

function InstallButton({ plugin: { id } }: { plugin: Plugin }): ReactNode {
  const install = useAction(() => client.plugins.install({ id }), `${id} is installed.`);
  return (
    <Button size="sm" aria-label={`Install ${id}`} busy={install.isPending} onClick={() => install.mutate()}>
      Install
    </Button>
  );
}

export function PluginLine({ plugin }: { plugin: Plugin }): ReactNode {
  const { id, installed, enabled } = plugin;
  const Icon = (plugin.kind === "built-in" && ICONS[id]) || Puzzle;
  return (
    <li className="flex items-center gap-3 p-4">
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-brand/10 text-brand max-sm:hidden">
        <Icon />
      </span>
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-semibold wrap-anywhere">{id}</h3>
          {plugin.kind === "mcp" && <Badge>MCP</Badge>}
          {installed && (
            <Badge tone={enabled ? "success" : "warning"}>{enabled ? "Enabled" : "Disabled"}</Badge>
          )}
          {plugin.failing && <Badge tone="danger">Not reached</Badge>}
        </div>
        <p className="mt-0.5 wrap-anywhere text-muted-foreground">
          <bdi>{plugin.description}</bdi>
        </p>
      </div>
      <div className="flex items-center gap-1">
        {installed ? <InstalledActions plugin={plugin} /> : <InstallButton plugin={plugin} />}
      </div>
    </li>
  );
}

"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { CardList } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { PageHeader } from "@/components/ui/page-header";
import { PluginLine, type Plugin } from "./plugin-line";
import { ServerDialog } from "./server-dialog";

function Shelf({ title, empty, plugins }: { title: string; empty: string; plugins: Plugin[] }): ReactNode {
  return (
    <section className="space-y-3 pt-1">
      <h2 className="text-[0.9375rem] font-semibold">{title}</h2>
      <CardList label={title}>
        {plugins.map((plugin) => (
          <PluginLine key={plugin.id} plugin={plugin} />
        ))}
        {plugins.length === 0 && <li className="p-5 text-center text-muted-foreground">{empty}</li>}
      </CardList>
    </section>
  );
}

export function PluginsPage(): ReactNode {
  const query = useQuery(api.plugins.list.queryOptions());
  return (
    <>
      <PageHeader
        title="Plugins"
        description="What this instance can do. Who may use each is granted under Users."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            dialog={(close) => <ServerDialog onClose={close} />}
          >
            Add MCP server
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {({ items }) => (
          <>
            <Shelf
              title="Installed"
              empty="No plugin is installed."
              plugins={items.filter(({ installed }) => installed)}
            />
            <Shelf
              title="Available"
              empty="Every plugin is installed."
              plugins={items.filter(({ installed }) => !installed)}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

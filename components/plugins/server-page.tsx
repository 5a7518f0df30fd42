"use client";

import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { useAction } from "@/components/api/use-action";
import { paths } from "@/components/shell/paths";
import { Instant } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { DialogButton } from "@/components/ui/dialog-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { ServerDialog, type Server } from "./server-dialog";

function Connection({ server }: { server: Server }): ReactNode {
  const { id, transport, target, settingNames, timeoutSeconds, checkedAt, lastError, tools } = server;
  const test = useAction(() => client.mcpServers.test({ id }));
  const button = (
    <Button size="sm" busy={test.isPending} onClick={() => test.mutate()}>
      Test
    </Button>
  );
  return (
    <Section title="Connection" action={button}>
      <Facts>
        <Fact label={transport === "http" ? "Address" : "Command"}>
          <code className="font-mono text-xs">{target}</code>
        </Fact>
        <Fact label={transport === "http" ? "Headers" : "Environment"}>{settingNames.join(", ")}</Fact>
        <Fact label="Time limit">{countOf(timeoutSeconds, "second")} a call</Fact>
        <Fact label="Last tried">{checkedAt && <Instant at={checkedAt} />}</Fact>
      </Facts>
      {lastError && (
        <Notice tone="danger" title="It could not be reached">
          <span className="whitespace-pre-wrap">{lastError}</span>
        </Notice>
      )}
      {checkedAt && !lastError && (
        <Notice tone="success">It answered, with {countOf(tools.length, "tool")}.</Notice>
      )}
    </Section>
  );
}

function Grants({ server: { id, grantedTo } }: { server: Server }): ReactNode {
  const me = useMe();
  const grant = useAction(() => client.users.grant({ id: me.id, plugin: id }), `You can now use ${id}.`);
  const names = grantedTo.map(({ name }) => name).join(", ");
  return (
    <Section title="Who can use it" description={names || "Nobody has its grant yet."}>
      <div className="flex flex-wrap gap-2">
        {!me.lacks.changeAdmins && !me.grants.includes(id) && (
          <Button size="sm" variant="primary" busy={grant.isPending} onClick={() => grant.mutate()}>
            Grant it to me
          </Button>
        )}
        <ButtonLink size="sm" href={paths.users}>
          Open Users
        </ButtonLink>
      </div>
    </Section>
  );
}

function Tools({ server: { tools } }: { server: Server }): ReactNode {
  if (tools.length === 0) return <Section title="Tools" description="It has listed none." />;
  return (
    <Section
      title="Tools"
      description="Each call asks for approval, unless the agent in use allows or denies the tool."
    >
      <ul aria-label="Tools" className="divide-y rounded-lg border">
        {tools.map(({ name, description, readOnly }) => (
          <li key={name} className="space-y-0.5 px-3 py-2.5">
            <p className="flex flex-wrap items-center gap-2 font-mono text-xs font-medium wrap-anywhere">
              {name}
              {readOnly && <Badge className="font-sans">Says it only reads</Badge>}
            </p>
            <p className="text-xs wrap-anywhere text-muted-foreground">{description}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ServerPage({ id }: { id: string }): ReactNode {
  const query = useQuery(api.mcpServers.get.queryOptions({ input: { id } }));
  return (
    <Loaded query={query}>
      {(server) => (
        <>
          <PageHeader
            back={{ href: paths.plugins, label: "Plugins" }}
            title={server.id}
            badge={
              <Badge tone={server.enabled ? "success" : "warning"}>
                {server.enabled ? "Enabled" : "Disabled"}
              </Badge>
            }
            description={<bdi>{server.description || "An MCP server."}</bdi>}
            actions={
              <DialogButton
                icon={<Pencil />}
                dialog={(close) => <ServerDialog server={server} onClose={close} />}
              >
                Edit
              </DialogButton>
            }
          />
          <Connection server={server} />
          <Grants server={server} />
          <Tools server={server} />
        </>
      )}
    </Loaded>
  );
}

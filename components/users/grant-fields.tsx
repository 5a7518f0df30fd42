import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ToggleField } from "@/components/forms/fields";
import { Notice } from "@/components/ui/notice";
import type { User } from "./user";

export type Ticks = Partial<Record<string, boolean>>;

export function ticksOf(grants: readonly string[]): Ticks {
  return Object.fromEntries(grants.map((grant) => [grant, true]));
}

function HostField({ role }: { role: User["role"] }): ReactNode {
  const { lacks } = useMe();
  const isTicked = useWatch<{ ticks: Ticks }, "ticks.host">({ name: "ticks.host" });
  const obstacle = role === "member" ? "It needs the admin role." : lacks.grantHost;
  return (
    <>
      <ToggleField
        name="ticks.host"
        label="host"
        disabled={Boolean(obstacle)}
        help={`Full trust: shell commands on the server. ${obstacle ?? ""}`}
      />
      {isTicked && (
        <Notice tone="warning" title="The host grant means full trust">
          A shell on the server can read everything: everyone's personal jobs and conversations, and every
          stored key.
        </Notice>
      )}
    </>
  );
}

/** For a form with `ticks`. The instance owner needs no `host`. */
export function GrantFields({ role }: { role: User["role"] }): ReactNode {
  const plugins = useQuery(api.plugins.list.queryOptions());
  return (
    <>
      <Loaded query={plugins}>
        {({ items }) =>
          items.map(({ id, description }) => (
            <ToggleField key={id} name={`ticks.${id}`} label={id} help={<bdi>{description}</bdi>} />
          ))
        }
      </Loaded>
      {role !== "owner" && <HostField role={role} />}
    </>
  );
}

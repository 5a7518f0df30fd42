import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useController } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { CheckboxField } from "@/components/ui/checkbox";
import { SearchInput } from "@/components/ui/search-input";
import { LIMITS } from "@/lib/base/limits";

export interface Target {
  id: string;
  name: string;
}

const FEW = 8;
const MOST_SHOWN = 50;

/** Those that are ticked stay in sight, whatever is searched for. */
function Ticks({ name, offered, none }: { name: string; offered: Target[]; none: string }): ReactNode {
  const { field } = useController<Record<string, Target[]>>({ name });
  const [opened] = useState(field.value);
  const all = [
    ...new Map([...opened, ...offered, ...field.value].map((target) => [target.id, target])).values(),
  ];
  if (all.length === 0) return <p className="text-muted-foreground">{none}</p>;
  return (
    <div className="max-h-44 space-y-2 overflow-y-auto rounded-lg border p-3">
      {all.map((target) => (
        <CheckboxField
          key={target.id}
          label={target.name}
          checked={field.value.some(({ id }) => id === target.id)}
          onChange={({ target: { checked } }) =>
            field.onChange(
              checked ? [...field.value, target] : field.value.filter(({ id }) => id !== target.id),
            )
          }
        />
      ))}
    </div>
  );
}

export function JobsField({ projectId }: { projectId: string | null }): ReactNode {
  const { lacks } = useMe();
  const [q, setQ] = useState("");
  const input = {
    q,
    sort: "name",
    // The server does not filter by project.
    limit: projectId ? LIMITS.pageRows : MOST_SHOWN,
    scope: lacks.instanceJobs ? "personal" : undefined,
  } as const;
  const query = useQuery(api.jobs.list.queryOptions({ input, placeholderData: keepPreviousData }));
  const none = q ? "No job matches." : `You have no job ${projectId ? "in this project" : "yet"}.`;
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">Jobs that get it</legend>
      {(q || (query.data?.items.length ?? 0) > FEW) && (
        <SearchInput label="Find a job" placeholder="Find a job" value={q} onChange={setQ} />
      )}
      <Loaded query={query}>
        {({ items }) => (
          <Ticks
            name="jobs"
            none={none}
            offered={items.filter((job) => !projectId || job.projectId === projectId).slice(0, MOST_SHOWN)}
          />
        )}
      </Loaded>
    </fieldset>
  );
}

export function AgentsField(): ReactNode {
  const query = useQuery(api.agents.list.queryOptions({ input: { limit: LIMITS.pageRows } }));
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">Agents that get it, in your own jobs and chats</legend>
      <Loaded query={query}>
        {({ items }) => (
          <Ticks
            name="agents"
            none="You have no agent yet."
            offered={items.map(({ id, name, scope }) => ({
              id,
              name: scope === "instance" ? `${name} (shared)` : name,
            }))}
          />
        )}
      </Loaded>
    </fieldset>
  );
}

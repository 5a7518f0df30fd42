import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, client, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { countOf } from "@/components/ui/count";
import { Notice } from "@/components/ui/notice";
import type { Provider } from "./provider";
import { SuccessorField } from "./successor-field";

function AffectedJobs({ count, jobs, agents }: Outputs["providers"]["jobs"]): ReactNode {
  if (count + agents.length === 0) return <p>None of your jobs uses it.</p>;
  const users = [count > 0 && countOf(count, "job"), agents.length > 0 && countOf(agents.length, "agent")];
  return (
    <Notice tone="warning" title={`Its models are used by ${users.filter(Boolean).join(" and ")}`}>
      <ul className="list-disc pl-4">
        {jobs.map((job) => (
          <li key={job.id}>
            <bdi>{job.name}</bdi>
          </li>
        ))}
        {count > jobs.length && <li>and {count - jobs.length} more</li>}
        {agents.map((agent) => (
          <li key={agent.id}>
            The agent “<bdi>{agent.name}</bdi>”
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function RemoveProviderDialog({
  provider,
  onClose,
}: {
  provider: Provider;
  onClose: () => void;
}): ReactNode {
  const { id, name } = provider;
  // Asked once for each opening: after the removal there is no provider to ask about.
  const affected = useQuery(
    api.providers.jobs.queryOptions({ input: { id }, staleTime: "static", gcTime: 0 }),
  );
  return (
    <ConfirmDialog
      title={`Remove ${name}?`}
      description="Its key is deleted, and its models can no longer be used."
      confirm="Remove"
      defaults={{ moveTo: "" }}
      act={({ moveTo }) => client.providers.remove({ id, moveTo })}
      onClose={onClose}
    >
      <Loaded query={affected}>{(usage) => <AffectedJobs {...usage} />}</Loaded>
      <SuccessorField provider={provider} kept={[]} />
    </ConfirmDialog>
  );
}

import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { lackOfControl } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { RunLink } from "@/components/runs/run-link";
import { RelativeTime } from "@/components/time/instant";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { MemoryDialog, type Memory } from "./memory-dialog";

function Note({ memory: { text, runId, updatedAt, fromOutside, unkept } }: { memory: Memory }): ReactNode {
  return (
    <>
      {text ? (
        <CodeBlock>{text}</CodeBlock>
      ) : (
        <p className="text-muted-foreground">Empty. Runs note here what the next one should know.</p>
      )}
      {text && updatedAt && (
        <p className="text-xs text-muted-foreground">
          {runId ? <RunLink id={runId}>Written by a run</RunLink> : "Edited"} <RelativeTime at={updatedAt} />
          {fromOutside && ", after it read outside content"}
        </p>
      )}
      {unkept && (
        <Disclosure label="A run's note was not kept" hint="The run did not succeed, or an edit came first">
          <CodeBlock>{unkept.text}</CodeBlock>
          <RunLink id={unkept.runId}>View that run</RunLink>
        </Disclosure>
      )}
    </>
  );
}

export function JobMemory({ job }: { job: Job }): ReactNode {
  const lack = lackOfControl(job, useMe());
  const [editing, setEditing] = useState(false);
  const query = useQuery(
    api.memory.get.queryOptions({ input: { id: job.id }, refetchInterval: POLL.background }),
  );
  const edit = (
    <Button size="sm" disabled={Boolean(lack) || !query.data} title={lack} onClick={() => setEditing(true)}>
      Edit memory
    </Button>
  );
  return (
    <Section title="Memory" action={edit}>
      <Loaded query={query}>{(memory) => <Note memory={memory} />}</Loaded>
      {editing && query.data && (
        <MemoryDialog jobId={job.id} latest={query.data} onClose={() => setEditing(false)} />
      )}
    </Section>
  );
}

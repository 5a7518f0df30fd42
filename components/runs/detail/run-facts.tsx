import type { ReactNode } from "react";
import { runTimeMs, waitedMs, type Run } from "@/components/runs/run";
import { formatDuration } from "@/components/time/duration";
import { Section } from "@/components/ui/card";
import { formatDollars } from "@/lib/usage/definitions";
import { Fact, Facts } from "@/components/ui/facts";

const TRIGGERS: Record<Run["trigger"], string> = {
  schedule: "Schedule",
  manual: "Run now",
  after: "Another job",
  webhook: "Webhook",
};

export function RunFacts({ run }: { run: Run }): ReactNode {
  const took = runTimeMs(run);
  const waited = waitedMs(run);
  const usedTokens = run.inputTokens + run.outputTokens > 0;
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Trigger">{TRIGGERS[run.trigger]}</Fact>
        <Fact label="Schedule">
          {run.job.schedule && <code className="text-xs">{run.job.schedule}</code>}
        </Fact>
        <Fact label="Queue time">
          {run.startedAt && formatDuration(run.startedAt.getTime() - run.createdAt.getTime())}
        </Fact>
        <Fact label="Run time">{took !== null && formatDuration(took)}</Fact>
        <Fact label="Waited">{waited > 1000 && formatDuration(waited)}</Fact>
        <Fact label="Model">{run.model}</Fact>
        <Fact label="Tokens">
          {usedTokens &&
            `${run.inputTokens.toLocaleString("en")} in, ${run.outputTokens.toLocaleString("en")} out`}
        </Fact>
        <Fact label="Cost">
          {usedTokens && (run.cost === null ? "Unknown: the model has no prices" : formatDollars(run.cost))}
        </Fact>
      </Facts>
    </Section>
  );
}

import { CalendarClock, Play, SquareTerminal, Webhook, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import type { Run } from "@/components/runs/run";
import { RunLink } from "@/components/runs/run-link";
import { Instant } from "@/components/time/instant";
import { CodeBlock } from "@/components/ui/code-block";
import { Step } from "./timeline";

function TriggeredStep({ run: { source, input, scheduledFor } }: { run: Run }): ReactNode {
  return (
    <Step
      icon={source ? <Workflow /> : <Webhook />}
      title={source ? `“${source.jobName}” succeeded` : "Its webhook was called"}
      at={scheduledFor}
    >
      <p className="text-muted-foreground">
        {input ? "It was given this. " : "It was given nothing. "}
        {source && <RunLink id={source.runId}>View that run</RunLink>}
      </p>
      {input && <CodeBlock>{input}</CodeBlock>}
    </Step>
  );
}

export function TriggerStep({ run }: { run: Run }): ReactNode {
  if (run.input !== null) return <TriggeredStep run={run} />;
  if (run.trigger === "manual")
    return <Step icon={<Play />} title="Started with Run now" at={run.scheduledFor} />;
  return (
    <Step icon={<CalendarClock />} title="Its slot came" at={run.scheduledFor}>
      {run.late && (
        <p className="text-muted-foreground">It ran late, because no worker was running at the time.</p>
      )}
      {run.missedUntil && run.missedCount !== 1 && (
        <p className="text-muted-foreground">
          This stands for every slot up to <Instant at={run.missedUntil} />.
        </p>
      )}
    </Step>
  );
}

export function CheckStep({ run }: { run: Run }): ReactNode {
  if (!run.job.check || !run.startedAt) return null;
  return (
    <Step
      icon={<SquareTerminal />}
      tone={run.reason === "check" ? "danger" : "neutral"}
      title="Check"
      at={run.startedAt}
    >
      <CodeBlock>{`$ ${run.job.check}${run.checkOutput ? `\n${run.checkOutput}` : ""}`}</CodeBlock>
    </Step>
  );
}

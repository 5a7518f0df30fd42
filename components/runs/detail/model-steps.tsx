import { Cpu, ShieldQuestion, ShieldX, Wrench } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { AllowTool } from "@/components/approvals/allow-tool";
import { PendingCall } from "@/components/approvals/pending-call";
import { isUnfinished, type Run } from "@/components/runs/run";
import { formatDuration } from "@/components/time/duration";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { indented } from "@/components/ui/indented";
import type { Tone } from "@/components/ui/tone";
import { Step } from "./timeline";

type Call = Extract<Run["transcript"][number], { type: "tool-call" }>;

function lookOf({ name, state, approvalId }: Call, run: Run): { title: string; tone?: Tone; note?: string } {
  const note = approvalId && "Its owner approved it.";
  if (state === "waiting") {
    return {
      title: `Asked to use ${name}`,
      tone: "warning",
      note: isUnfinished(run) ? "" : "The call was not made.",
    };
  }
  if (state === "started") {
    return isUnfinished(run)
      ? { title: `Calling ${name}`, tone: "info", note }
      : { title: `Called ${name}`, tone: "warning", note: "The run ended before its outcome was known." };
  }
  if (state === "denied") return { title: `Was denied ${name}`, note: "The call was not made." };
  if (state === "failed") return { title: `${name} failed`, tone: "danger", note };
  return { title: `Called ${name}`, note };
}

function CallStep({ call, run, mayControl }: { call: Call; run: Run; mayControl: boolean }): ReactNode {
  const { name, state, summary, input, output, approvalId } = call;
  const { title, tone, note } = lookOf(call, run);
  const Icon = state === "waiting" ? ShieldQuestion : state === "denied" ? ShieldX : Wrench;
  if (state === "waiting" && run.status === "waiting" && approvalId && mayControl) {
    return (
      <Step icon={<Icon />} tone={tone} title={title}>
        <PendingCall approvalId={approvalId} />
      </Step>
    );
  }
  return (
    <Step icon={<Icon />} tone={tone} title={title}>
      {summary && <p className="line-clamp-3">{summary}</p>}
      {note && <p className="text-muted-foreground">{note}</p>}
      <Disclosure label={output ? "Input and output" : "Input"}>
        <CodeBlock>{indented(input)}</CodeBlock>
        {output && <CodeBlock>{output}</CodeBlock>}
      </Disclosure>
      {state === "waiting" && run.status === "expired" && run.jobExists && mayControl && (
        <AllowTool jobId={run.jobId} tool={name} />
      )}
    </Step>
  );
}

function AttemptStep({ run, index }: { run: Run; index: number }): ReactNode {
  const { startedAt, finishedAt, error, model } = run.attempts[index] as Run["attempts"][number];
  const resumed = run.attempts[index - 1]?.error === null;
  const failedBefore = run.attempts.slice(0, index).filter((attempt) => attempt.error).length;
  const numbered = failedBefore > 0 || (error && run.attempts.length > 1);
  const title = resumed
    ? "Carried on"
    : numbered
      ? `Asked the model, attempt ${failedBefore + 1}`
      : "Asked the model";
  return (
    <Step icon={<Cpu />} tone={error ? "danger" : "neutral"} title={title} at={startedAt}>
      <p className="text-muted-foreground">
        {error ? "Failed after" : "Took"} {formatDuration(finishedAt.getTime() - startedAt.getTime())}
        {model && ` with ${model}`}. {error !== run.error && error}
      </p>
    </Step>
  );
}

/** Each time that the model was asked, followed by the calls that it made. A stage under way has only its calls. */
export function ModelSteps({ run, mayControl }: { run: Run; mayControl: boolean }): ReactNode {
  const ends = [0, ...run.attempts.map(({ entries = 0 }) => entries), Infinity];
  return ends.slice(1).map((end, index) => (
    <Fragment key={index}>
      {index < run.attempts.length && <AttemptStep run={run} index={index} />}
      {run.transcript
        .slice(Math.max(...ends.slice(0, index + 1)), end)
        .map(
          (entry, at) =>
            entry.type === "tool-call" && <CallStep key={at} call={entry} {...{ run, mayControl }} />,
        )}
    </Fragment>
  ));
}

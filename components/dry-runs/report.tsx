import type { ReactNode } from "react";
import type { Outputs } from "@/components/api/client";
import { nameOutcome, REASONS, STATUSES } from "@/components/runs/outcome";
import { Badge } from "@/components/ui/badge";
import { CodeBlock, LabelledCode } from "@/components/ui/code-block";
import { countOf } from "@/components/ui/count";
import { Disclosure } from "@/components/ui/disclosure";
import { Markdown } from "@/components/ui/markdown";
import { formatDollars } from "@/lib/usage/definitions";

type DryRunReport = NonNullable<Outputs["dryRuns"]["get"]["report"]>;

const SPEAKERS = { system: "Instructions", user: "User", assistant: "Assistant" };

function Outcome({ report }: { report: DryRunReport }): ReactNode {
  const { status, reason, error, model, inputTokens, outputTokens, cost, message } = report;
  const tokens = inputTokens + outputTokens;
  const { meaning } = reason ? REASONS[reason] : STATUSES[status];
  return (
    <div className="space-y-1.5 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Badge tone={STATUSES[status].tone}>{nameOutcome(report)}</Badge>
        {tokens > 0 && (
          <span className="text-xs text-muted-foreground">
            {model} · {countOf(tokens, "token")} · {cost === null ? "cost unknown" : formatDollars(cost)}
          </span>
        )}
      </p>
      {message === null && <p>{error ?? meaning}</p>}
    </div>
  );
}

function Arrival({ report: { message, channel } }: { report: DryRunReport }): ReactNode {
  if (message === null) return null;
  return (
    <section className="space-y-2">
      <h3 className="font-semibold">In its conversation</h3>
      <div className="rounded-lg border px-3.5 py-3">
        <Markdown>{message}</Markdown>
      </div>
      {channel && (
        <h3 className="pt-2 font-semibold wrap-anywhere">
          On “<bdi>{channel.name}</bdi>”
        </h3>
      )}
      {channel?.parts.map(({ plain, markup }, index, { length }) => (
        <div key={index} className="space-y-1.5">
          <LabelledCode label={length > 1 && `Message ${index + 1} of ${length}`}>{plain}</LabelledCode>
          {markup !== plain && (
            <Disclosure
              label="With its formatting"
              hint={`As it is sent by ${channel.kind}`}
              className="text-xs"
            >
              <CodeBlock>{markup}</CodeBlock>
            </Disclosure>
          )}
        </div>
      ))}
    </section>
  );
}

function Call({ call }: { call: Extract<DryRunReport["steps"][number], { type: "tool-call" }> }): ReactNode {
  const { name, summary, state, input, output } = call;
  return (
    <div className="space-y-1.5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 wrap-anywhere">
        <code className="text-xs font-semibold">{name}</code>
        {summary}
        {state === "dry" && <Badge tone="warning">Shown, not done</Badge>}
        {state === "failed" && <Badge tone="danger">Failed</Badge>}
      </p>
      <CodeBlock>{`${input}\n\n${output}`}</CodeBlock>
    </div>
  );
}

export function Report({ report }: { report: DryRunReport }): ReactNode {
  const calls = report.steps.filter((step) => step.type === "tool-call");
  return (
    <>
      <Outcome report={report} />
      <Arrival report={report} />
      {report.checkOutput && (
        <Disclosure label="What the check found">
          <CodeBlock>{report.checkOutput}</CodeBlock>
        </Disclosure>
      )}
      {calls.length > 0 && (
        <Disclosure open label="Tool calls" hint={String(calls.length)}>
          {calls.map((call, index) => (
            <Call key={index} call={call} />
          ))}
        </Disclosure>
      )}
      {report.prompt.length > 0 && (
        <Disclosure label="Exact prompt" hint="As the model was sent it">
          {report.prompt.map(({ role, text }, index) => (
            <LabelledCode key={index} label={SPEAKERS[role]}>
              {text}
            </LabelledCode>
          ))}
        </Disclosure>
      )}
    </>
  );
}

import { Check, ChevronRight, CircleAlert, LoaderCircle, ShieldQuestion } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { PendingCall } from "@/components/approvals/pending-call";
import type { Part } from "@/components/chat/conversation";
import { CodeBlock } from "@/components/ui/code-block";
import { indented } from "@/components/ui/indented";
import { Markdown } from "@/components/ui/markdown";
import { JobCard } from "./job-card";

const PURPOSES: Partial<Record<string, string>> = {
  ListFiles: "List files",
  ReadFile: "Read a file",
  WriteFile: "Write a file",
  EditFile: "Edit a file",
  RunCommand: "Run a command",
  CronAdd: "Add a job",
  ScheduleWakeup: "Set a wake-up",
  CronList: "List the jobs",
  CronConversations: "Find where to file it",
  CronRemove: "Remove a job",
  CronUpdate: "Change a job",
  CronUsage: "Look at usage",
  CronMemory: "Read or edit a job's memory",
  CronTemplate: "Add a job from a template",
  CronDryRun: "Try a job",
  ReadSkill: "Read a skill",
};

function ToolCall({ call, working }: { call: Extract<Part, { type: "tool" }>; working: boolean }): ReactNode {
  const { name, input, output, failed } = call;
  const ended = call.waiting ? "Not made" : "Outcome unknown";
  const trouble = failed ? "Refused" : output === null && !working ? ended : null;
  return (
    <details className="group [&:has(+details)]:mb-0.5">
      <summary className="flex w-fit list-none flex-wrap items-center gap-x-2 rounded py-1 text-xs text-muted-foreground hover:text-foreground [&::-webkit-details-marker]:hidden">
        {trouble ? (
          <CircleAlert className="size-3.5! text-warning" />
        ) : call.waiting ? (
          <ShieldQuestion className="size-3.5! text-warning" />
        ) : output === null ? (
          <LoaderCircle className="size-3.5! animate-spin" />
        ) : (
          <Check className="size-3.5! text-success" />
        )}
        <span className="font-medium">{PURPOSES[name]}</span>
        <code>{name}</code>
        {trouble && <span className="text-warning">{trouble}</span>}
        <ChevronRight className="size-3.5! transition-transform group-open:rotate-90" />
      </summary>
      <div className="mt-1 mb-3 ml-1.5 space-y-1.5 border-l pl-4 text-xs">
        <p className="text-muted-foreground">Input</p>
        <CodeBlock>{indented(input)}</CodeBlock>
        {output !== null && (
          <>
            <p className="text-muted-foreground">Output</p>
            <CodeBlock>{indented(output)}</CodeBlock>
          </>
        )}
      </div>
    </details>
  );
}

/** `working` is for an answer in progress, where a call with no output has yet to give one. */
export function Parts({ parts, working = false }: { parts: Part[]; working?: boolean }): ReactNode {
  return parts.map((part, index) => {
    if (part.type === "text") return <Markdown key={index}>{part.text}</Markdown>;
    if (part.type === "job") return <JobCard key={index} id={part.jobId} name={part.name} />;
    return (
      <Fragment key={index}>
        <ToolCall call={part} working={working} />
        {working && part.waiting && part.approvalId && <PendingCall approvalId={part.approvalId} />}
      </Fragment>
    );
  });
}

import { Check, ChevronRight, CircleAlert, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Part } from "@/components/chat/conversation";
import { CodeBlock } from "@/components/ui/code-block";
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
  CronDryRun: "Try a job",
  ReadSkill: "Read a skill",
};

function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

function ToolCall({ call, working }: { call: Extract<Part, { type: "tool" }>; working: boolean }): ReactNode {
  const { name, input, output, failed } = call;
  const trouble = failed ? "Refused" : output === null && !working ? "Outcome unknown" : null;
  return (
    <details className="group [&:has(+details)]:mb-0.5">
      <summary className="flex w-fit list-none flex-wrap items-center gap-x-2 rounded py-1 text-xs text-muted-foreground hover:text-foreground [&::-webkit-details-marker]:hidden">
        {trouble ? (
          <CircleAlert className="size-3.5! text-warning" />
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
    return <ToolCall key={index} call={part} working={working} />;
  });
}

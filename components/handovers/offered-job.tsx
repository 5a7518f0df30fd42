import type { ReactNode } from "react";
import { ACTION_NOUNS, actionOf, asksModel, MODE_LABELS, RETRY_LABELS, taskOf } from "@/components/jobs/job";
import { ProjectLink } from "@/components/projects/project-link";
import { formatDuration } from "@/components/time/duration";
import { cn } from "@/components/ui/cn";
import { Fact, Facts } from "@/components/ui/facts";
import { describeWatch } from "@/lib/watches/definitions";
import type { Offer } from "./offers";

/** Never in a box that scrolls, where the end of a command could go unseen. */
function WholeText({ label, code, text }: { label: string; code?: boolean; text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <div className="space-y-1.5">
      <h3 className="font-medium">{label}</h3>
      <p
        className={cn(
          "rounded-lg bg-muted px-3 py-2.5",
          code ? "font-mono text-xs wrap-anywhere whitespace-pre-wrap" : "as-written",
        )}
      >
        {text}
      </p>
    </div>
  );
}

export function OfferedJob({ offer: { job, channelName } }: { offer: Offer }): ReactNode {
  const asks = asksModel(actionOf(job));
  return (
    <>
      <WholeText label={ACTION_NOUNS[actionOf(job)]} text={taskOf(job)} />
      <WholeText
        code
        label={`Check, run ${job.projectId ? "in its project" : "on the server"}`}
        text={job.check}
      />
      <WholeText label="Watches" text={job.watch && describeWatch(job.watch)} />
      {job.watch?.kind === "mail" && (
        <p>The password is not handed over. The job arrives paused, until you enter one.</p>
      )}
      <Facts>
        <Fact label="Schedule">{(job.schedule ?? "None") + (job.enabled ? "" : " (paused)")}</Fact>
        <Fact label="Time zone">{job.timezone ?? "As the instance"}</Fact>
        <Fact label="Active hours">{job.hours}</Fact>
        <Fact label="Project">{job.projectId && <ProjectLink id={job.projectId} />}</Fact>
        <Fact label="Results go to">
          A new conversation of yours{channelName && ` and the channel “${channelName}”`}
        </Fact>
        <Fact label="Agent">{asks && job.agent}</Fact>
        <Fact label="Model">{asks && (job.model ?? (job.agent ? "As its agent" : "The default model"))}</Fact>
        <Fact label="Context">{asks && MODE_LABELS[job.mode]}</Fact>
        <Fact label="Retries">{asks && RETRY_LABELS[job.retry]}</Fact>
        <Fact label="Timeout">{formatDuration(job.timeoutSeconds * 1000)}</Fact>
      </Facts>
    </>
  );
}

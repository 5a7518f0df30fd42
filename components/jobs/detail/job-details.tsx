import Link from "next/link";
import type { ReactNode } from "react";
import {
  ACTION_NOUNS,
  actionOf,
  asksModel,
  MODE_LABELS,
  ownerOf,
  RETRY_LABELS,
  taskOf,
  type Job,
} from "@/components/jobs/job";
import { ProjectLink } from "@/components/projects/project-link";
import { SlotList } from "@/components/schedule/slot-list";
import { JobSecrets } from "@/components/secrets/job-secrets";
import { paths } from "@/components/shell/paths";
import { formatDuration } from "@/components/time/duration";
import { ZoneName } from "@/components/time/zone-name";
import { Section } from "@/components/ui/card";
import { LabelledCode } from "@/components/ui/code-block";
import { Fact, Facts } from "@/components/ui/facts";
import { Sentence } from "@/components/ui/sentence";
import { describeBounds } from "@/lib/schedule/describe-bounds";
import { describeWatch } from "@/lib/watches/definitions";
import { JobMemory } from "./job-memory";
import { JobUsage } from "./job-usage";

function What({ job }: { job: Job }): ReactNode {
  const asks = asksModel(actionOf(job));
  return (
    <Section title={ACTION_NOUNS[actionOf(job)]}>
      <p tabIndex={0} className="max-h-60 overflow-y-auto as-written leading-6">
        {taskOf(job)}
      </p>
      {job.check && <LabelledCode label="Only when this check prints something">{job.check}</LabelledCode>}
      <hr />
      <Facts>
        <Fact label="Watches">{job.watch && describeWatch(job.watch)}</Fact>
        <Fact label="Results go to">
          <Link href={paths.conversation(job.route.conversationId)} className="link">
            {job.route.ownConversation ? "Its own conversation" : "The conversation it was made in"}
          </Link>
          <Sentence>{job.route.channelId && ` and the channel “${job.route.description}”`}</Sentence>
        </Fact>
        <Fact label="Project">{job.projectId && <ProjectLink id={job.projectId} />}</Fact>
        <Fact label="Filed under">
          {job.conversationSessionId !== job.route.conversationId && job.scope === "personal" && (
            <Link href={paths.conversation(job.conversationSessionId)} className="link">
              Another conversation
            </Link>
          )}
        </Fact>
        <Fact label="Agent">{asks && job.agent}</Fact>
        <Fact label="Model">{asks && (job.model ?? (job.agent ? "As its agent" : "The default model"))}</Fact>
        <Fact label="Context">
          {asks && (job.wakeUp ? "What was said in that conversation" : MODE_LABELS[job.mode])}
        </Fact>
        <Fact label="Retries">{asks && !job.oneShot && RETRY_LABELS[job.retry]}</Fact>
        <JobSecrets id={job.id} />
        <Fact label="Timeout">{formatDuration(job.timeoutSeconds * 1000)}</Fact>
        <Fact label="Owner">{ownerOf(job)}</Fact>
      </Facts>
    </Section>
  );
}

const NO_SLOTS: Partial<Record<Job["status"], string>> = {
  active: "None: it waits for a trigger.",
  paused: "None while it is paused.",
  held: "It runs when the missing right is back.",
};

function When({ job }: { job: Job }): ReactNode {
  const bounds = describeBounds(job);
  return (
    <Section
      title="Next slots"
      action={
        <Link href={`${paths.calendar}?view=month&job=${job.id}`} prefetch={false} className="link">
          In the calendar
        </Link>
      }
    >
      {job.upcoming.length > 0 ? (
        <SlotList slots={job.upcoming.map(Number)} timezone={job.effectiveTimezone} />
      ) : (
        <p className="text-muted-foreground">{NO_SLOTS[job.status] ?? "It has no more slots."}</p>
      )}
      <hr />
      <Facts>
        <Fact label="Schedule">{job.schedule && <code className="text-xs">{job.schedule}</code>}</Fact>
        <Fact label="Time zone">
          <ZoneName zone={job.effectiveTimezone} />
          {!job.timezone && ", as the instance"}
        </Fact>
        <Fact label="Active hours">{job.hours ?? "All day"}</Fact>
        <Fact label="Limits">{bounds.length > 0 && bounds.map((bound) => <p key={bound}>{bound}</p>)}</Fact>
        <Fact label="Afterwards">
          {job.oneShot && (job.deleteAfter ? "It removes itself" : "It is kept")}
        </Fact>
      </Facts>
    </Section>
  );
}

export function JobDetails({ job }: { job: Job }): ReactNode {
  return (
    <div className="grid gap-4 md:grid-cols-[minmax(0,1fr)_22rem]">
      <What job={job} />
      <When job={job} />
      {asksModel(actionOf(job)) && !job.oneShot && (
        <>
          <JobMemory job={job} />
          <JobUsage job={job} />
        </>
      )}
    </div>
  );
}

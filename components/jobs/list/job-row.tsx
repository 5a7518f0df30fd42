import {
  Bot,
  Cpu,
  Eye,
  Send,
  SquareTerminal,
  TextQuote,
  TriangleAlert,
  UserRound,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useZone } from "@/components/account/me";
import { actionOf, asksModel, ownerOf, taskOf, type Job } from "@/components/jobs/job";
import { JobMenu } from "@/components/jobs/job-menu";
import { JobStatusBadge } from "@/components/jobs/status-badge";
import { paths } from "@/components/shell/paths";
import { RelativeTime } from "@/components/time/instant";
import { ZoneName } from "@/components/time/zone-name";
import { Checkbox } from "@/components/ui/checkbox";
import { excerptOf } from "@/components/ui/excerpt";
import { Sentence } from "@/components/ui/sentence";
import { Cell, Row } from "@/components/ui/table";
import { RecentRuns } from "./recent-runs";

function Trait({ icon: Icon, label, value }: { icon: LucideIcon; label: string; value: string }): ReactNode {
  return (
    <span title={`${label}: ${value}`} className="flex max-w-44 min-w-0 items-center gap-1">
      <Icon className="size-3.5" />
      <span className="sr-only">{label}: </span>
      <span dir="auto" className="truncate">
        {value}
      </span>
    </span>
  );
}

function Summary({ job }: { job: Job }): ReactNode {
  const trouble = job.problem ?? job.warnings[0];
  return (
    <>
      <Link href={paths.job(job.id)} prefetch={false} className="font-medium hover:underline">
        <bdi>{job.name}</bdi>
      </Link>
      <p dir="auto" className="line-clamp-1 w-fit text-muted-foreground">
        {excerptOf(taskOf(job))}
      </p>
      <p className="mt-1 flex flex-wrap gap-x-3 gap-y-0.5 text-xs text-muted-foreground">
        <Trait icon={UserRound} label="Owner" value={ownerOf(job)} />
        {asksModel(actionOf(job)) ? (
          job.agent && !job.model ? (
            <Trait icon={Bot} label="Agent" value={job.agent} />
          ) : (
            <Trait icon={Cpu} label="Model" value={job.model ?? "Default model"} />
          )
        ) : (
          <Trait icon={TextQuote} label="Action" value={job.slash ? "Command" : "Fixed message"} />
        )}
        <Trait
          icon={Send}
          label="Destination"
          value={job.route.channelId ? job.route.description : "Conversation"}
        />
        {job.watch && (
          <Trait icon={Eye} label="Watch" value={`${new URL(job.watch.url).host} (${job.watch.kind})`} />
        )}
        {job.check && <Trait icon={SquareTerminal} label="Check" value={job.check} />}
      </p>
      {trouble && (
        <p className="mt-1 flex gap-1 text-xs text-warning">
          <TriangleAlert className="mt-0.5 size-3.5" />
          <span>
            <Sentence>{trouble}</Sentence>
          </span>
        </p>
      )}
    </>
  );
}

interface JobRowProps {
  job: Job;
  selected: boolean;
  onToggle: () => void;
  onDelete: () => void;
}

export function JobRow({ job, selected, onToggle, onDelete }: JobRowProps): ReactNode {
  const zone = useZone();
  return (
    <Row className="has-checked:bg-brand/5">
      <Cell className="pt-0.5">
        <Checkbox aria-label={`Select ${job.name}`} checked={selected} onChange={onToggle} />
      </Cell>
      <Cell className="@max-3xl:col-span-2">
        <Summary job={job} />
      </Cell>
      <Cell className="@max-3xl:col-span-3 @max-3xl:col-start-2">
        <Sentence>{job.description}</Sentence>
        {job.stopped && <p className="text-xs text-muted-foreground">{job.stopped}</p>}
        {job.skippedSlot && <p className="text-xs text-muted-foreground">It skips one slot first.</p>}
        {job.effectiveTimezone !== zone && (
          <p className="text-xs text-muted-foreground">
            <ZoneName zone={job.effectiveTimezone} />
          </p>
        )}
      </Cell>
      <Cell className="space-y-0.5 @max-3xl:col-start-2">
        <JobStatusBadge job={job} />
        {job.nextRunAt && (
          <p className="text-xs text-muted-foreground">
            Next <RelativeTime at={job.nextRunAt} />
          </p>
        )}
      </Cell>
      <Cell className="@max-3xl:col-span-2">
        <RecentRuns runs={job.recentRuns} />
      </Cell>
      <Cell className="-mt-1 -mr-2 @max-3xl:col-start-4 @max-3xl:row-start-1">
        <JobMenu job={job} onDelete={onDelete} />
      </Cell>
    </Row>
  );
}

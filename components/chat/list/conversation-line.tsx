import { AlarmClock, CalendarClock, Pause } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import type { Conversation, FiledJob } from "@/components/chat/conversation";
import { ConversationMenu } from "@/components/chat/conversation-menu";
import { JOB_STATUS_WORDING } from "@/components/jobs/job";
import { paths } from "@/components/shell/paths";
import { RelativeTime } from "@/components/time/instant";
import { UnreadBadge } from "@/components/ui/badge";
import { cn } from "@/components/ui/cn";

interface LineProps {
  href: string;
  unread: number;
  onNavigate?: () => void;
  className?: string;
  children: ReactNode;
}

function Line({ href, unread, onNavigate, className, children }: LineProps): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      onClick={onNavigate}
      aria-current={usePathname() === href ? "page" : undefined}
      className={cn(
        "flex h-9 items-center gap-2 rounded-lg px-2.5 -outline-offset-2 hover:bg-muted/60 aria-[current]:bg-muted aria-[current]:font-medium",
        unread > 0 && "font-semibold",
        className,
      )}
    >
      {children}
      <UnreadBadge count={unread} />
    </Link>
  );
}

/** It leads to the job's results, or to the job where those land in the conversation above it. */
function JobLine({
  job,
  under,
  onNavigate,
}: {
  job: FiledJob;
  under: string;
  onNavigate?: () => void;
}): ReactNode {
  const Icon = job.status === "paused" ? Pause : job.wakeUp ? AlarmClock : CalendarClock;
  const reportsAbove = job.conversationId === under;
  const unread = reportsAbove ? 0 : job.unread;
  return (
    <li>
      <Line
        href={reportsAbove ? paths.job(job.id) : paths.conversation(job.conversationId)}
        unread={unread}
        onNavigate={onNavigate}
        className="h-8 text-xs"
      >
        <Icon className="size-3.5! text-muted-foreground" />
        <span dir="auto" className="grow truncate text-left">
          {job.name}
        </span>
        {unread === 0 && (
          <span className="shrink-0 font-normal text-muted-foreground">
            {job.nextRunAt ? <RelativeTime at={job.nextRunAt} /> : JOB_STATUS_WORDING[job.status].label}
          </span>
        )}
      </Line>
    </li>
  );
}

export function ConversationLine({
  conversation,
  onNavigate,
}: {
  conversation: Conversation;
  onNavigate?: () => void;
}): ReactNode {
  const { id, title, unread, jobId, scope } = conversation;
  const { lacks } = useMe();
  const jobs = conversation.jobs.filter((job) => job.id !== jobId);
  const hasMenu = !onNavigate && (scope === "personal" || !lacks.instanceJobs);
  return (
    <li>
      <div className="group relative">
        <Line
          href={paths.conversation(id)}
          unread={unread}
          onNavigate={onNavigate}
          className={cn(hasMenu && "group-focus-within:pr-9 group-hover:pr-9 group-has-aria-expanded:pr-9")}
        >
          {jobId && <CalendarClock className="text-muted-foreground" />}
          <span dir="auto" title={title} className="grow truncate text-left">
            {title}
          </span>
        </Line>
        {hasMenu && (
          <div className="absolute top-0.5 right-0.5 opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 has-aria-expanded:opacity-100 pointer-coarse:hidden">
            <ConversationMenu conversation={conversation} label={`Actions for ${title}`} />
          </div>
        )}
      </div>
      {jobs.length > 0 && (
        <ul aria-label={`Jobs filed under ${title}`} className="mt-0.5 mb-1 ml-3.5 border-l pl-1">
          {jobs.map((job) => (
            <JobLine key={job.id} job={job} under={id} onNavigate={onNavigate} />
          ))}
        </ul>
      )}
    </li>
  );
}

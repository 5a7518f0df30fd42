import {
  CalendarX,
  Check,
  CircleCheck,
  CirclePause,
  CircleX,
  KeyRound,
  MailX,
  Unplug,
  Wallet,
  Hourglass,
  ShieldQuestion,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import type { Outputs } from "@/components/api/client";
import { RunLink } from "@/components/runs/run-link";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Sentence } from "@/components/ui/sentence";
import { TONE_TINT, type Tone } from "@/components/ui/tone";

type Alert = Outputs["alerts"]["list"]["items"][number];

const LOOKS: Record<Alert["kind"], { icon: LucideIcon; tone: Tone }> = {
  failed: { icon: CircleX, tone: "danger" },
  interrupted: { icon: Unplug, tone: "warning" },
  missed: { icon: CalendarX, tone: "warning" },
  stopped: { icon: CirclePause, tone: "warning" },
  undelivered: { icon: MailX, tone: "danger" },
  budget: { icon: Wallet, tone: "warning" },
  approval: { icon: ShieldQuestion, tone: "info" },
  expired: { icon: Hourglass, tone: "warning" },
  unanswered: { icon: Hourglass, tone: "warning" },
  unheard: { icon: Unplug, tone: "danger" },
  secret: { icon: KeyRound, tone: "warning" },
  recovered: { icon: CircleCheck, tone: "success" },
};

export function AlertLine({ alert, onRead }: { alert: Alert; onRead: () => void }): ReactNode {
  const { lacks } = useMe();
  const { icon: Icon, tone } = LOOKS[alert.kind];
  return (
    <li className="flex gap-3 p-4">
      <span className={cn("grid size-8 shrink-0 place-items-center rounded-full", TONE_TINT[tone])}>
        <Icon />
      </span>
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className={alert.readAt ? "font-medium" : "font-semibold"}>
            <Sentence>{alert.title}</Sentence>
          </h2>
          {!alert.readAt && <Badge tone="brand">Unread</Badge>}
          {alert.open && <Badge tone="warning">Ongoing</Badge>}
        </div>
        <p className="whitespace-pre-line text-muted-foreground">
          <Sentence>{alert.body}</Sentence>
        </p>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted-foreground">
          <RelativeTime at={alert.createdAt} />
          {alert.count > 1 && <span>{alert.count.toLocaleString("en")} times in a row</span>}
          {alert.runId && !lacks.schedule && <RunLink id={alert.runId} onClick={onRead} />}
        </p>
      </div>
      {!alert.readAt && (
        <Button
          variant="ghost"
          size="icon"
          aria-label="Mark as read"
          title="Mark as read"
          icon={<Check />}
          onClick={onRead}
        />
      )}
    </li>
  );
}

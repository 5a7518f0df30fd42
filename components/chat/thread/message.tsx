import { AlarmClock, CalendarClock, Copy, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import type { Message } from "@/components/chat/conversation";
import { RunLink } from "@/components/runs/run-link";
import { Instant } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { STOPPED } from "@/lib/conversations/definitions";
import { Parts } from "./parts";

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success("Copied.");
  } catch {
    toast.error("The browser would not copy it. Select the text and copy it by hand.");
  }
}

export function Asked({ text }: { text: string }): ReactNode {
  return (
    <article
      aria-label="You"
      className="ml-auto w-fit max-w-[85%] rounded-2xl rounded-br-md bg-muted px-4 py-2.5"
    >
      <p className="as-written leading-6">{text}</p>
    </article>
  );
}

function RunResult({
  message: { kind, wakeUp, jobName, runId, createdAt, parts },
}: {
  message: Message;
}): ReactNode {
  const Icon = wakeUp ? AlarmClock : CalendarClock;
  return (
    <Card role="article" aria-label={wakeUp ? "Wake-up" : "Result"} className="space-y-2.5 p-4">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
        <Icon className="text-brand" />
        <span dir="auto" className="max-w-[85%] truncate font-medium text-foreground">
          {jobName}
        </span>
        <Instant at={createdAt} />
        {kind === "failure" && <Badge tone="danger">Failed</Badge>}
        {runId && <RunLink className="ml-auto" id={runId} />}
      </div>
      <Parts parts={parts} />
    </Card>
  );
}

export function MessageView({ message, onRetry }: { message: Message; onRetry?: () => void }): ReactNode {
  const { kind, text, parts, error, createdAt } = message;
  if (kind === "user") return <Asked text={text} />;
  if (kind !== "answer") return <RunResult message={message} />;
  return (
    <article aria-label="Belfry" className="space-y-3">
      <Parts parts={parts} />
      {error && error !== STOPPED && <Notice tone="warning">{error}</Notice>}
      <div className="flex flex-wrap items-center gap-x-1 text-xs text-muted-foreground">
        {error === STOPPED && <Badge className="mr-1">Stopped</Badge>}
        <Instant at={createdAt} />
        {text && (
          <Button
            variant="ghost"
            size="icon"
            aria-label="Copy"
            title="Copy"
            icon={<Copy className="size-3.5!" />}
            onClick={() => void copy(text)}
            className="size-7"
          />
        )}
        {onRetry && (
          <Button
            variant="ghost"
            size="sm"
            icon={<RotateCcw className="size-3.5!" />}
            onClick={onRetry}
            className="h-7"
          >
            Ask again
          </Button>
        )}
      </div>
    </article>
  );
}

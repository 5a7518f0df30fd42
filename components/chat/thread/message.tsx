import { AlarmClock, CalendarClock, Copy, RotateCcw } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { toast } from "sonner";
import type { Message, Turn } from "@/components/chat/conversation";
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

function Asked({ text }: { text: string }): ReactNode {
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

export function TurnView({ turn: { id, prompt, wakeUp, parts } }: { turn: Turn }): ReactNode {
  const asks = parts.some((part) => part.type === "tool" && part.waiting);
  const working = asks ? "Waiting for approval…" : parts.length > 0 ? "Answering…" : "Thinking…";
  const doing = wakeUp !== null ? `Waking up for “${wakeUp}”…` : working;
  if (prompt !== null) {
    return (
      <div className="space-y-1">
        <Asked text={prompt} />
        <p className="text-right text-xs text-muted-foreground">Waiting for its turn</p>
      </div>
    );
  }
  return (
    <article aria-label="Belfry" className="space-y-3">
      <Parts parts={parts} working />
      <p className="flex min-h-7 items-center gap-2 text-xs text-muted-foreground">
        <span className="size-2 shrink-0 animate-pulse rounded-full bg-brand" />
        <span className="truncate">{doing}</span>
        {wakeUp !== null && <RunLink className="ml-auto" id={id} />}
      </p>
    </article>
  );
}

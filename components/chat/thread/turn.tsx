import type { ReactNode } from "react";
import type { Turn } from "@/components/chat/conversation";
import { RunLink } from "@/components/runs/run-link";
import { Asked } from "./message";
import { Parts } from "./parts";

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

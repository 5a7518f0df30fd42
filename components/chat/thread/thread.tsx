import { ArrowDown, MessagesSquare } from "lucide-react";
import { useState, type ReactNode, type RefObject } from "react";
import { Loaded } from "@/components/api/loaded";
import { ShowMore } from "@/components/api/paging";
import { COLUMN, type Message } from "@/components/chat/conversation";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { EmptyState } from "@/components/ui/empty-state";
import { MessageView } from "./message";
import { TurnView } from "./turn";
import type { ThreadState } from "./use-thread";

const AWAY_PIXELS = 240;

interface ThreadProps {
  thread: ThreadState;
  scroller: RefObject<HTMLDivElement | null>;
  ofJob: boolean;
  onRetry?: (text: string) => void;
}

export function Thread({ thread: { query, turns }, scroller, ofJob, onRetry }: ThreadProps): ReactNode {
  const [isAway, setAway] = useState(false);

  function retryOf(message: Message, messages: Message[]): (() => void) | undefined {
    const asked = messages.findLast(({ role }) => role === "user");
    const isLast = message === messages.at(-1) && turns.length === 0;
    return onRetry && asked && isLast && message.error ? () => onRetry(asked.text) : undefined;
  }

  return (
    <div className="relative flex min-h-0 grow flex-col">
      {/* Reversed, so that the browser itself keeps the end in view, and the place when older messages load. */}
      <div
        ref={scroller}
        role="log"
        aria-label="Messages"
        aria-busy={turns.length > 0}
        tabIndex={0}
        onScroll={(event) => setAway(event.currentTarget.scrollTop < -AWAY_PIXELS)}
        className="relative flex grow flex-col-reverse overflow-y-auto -outline-offset-2"
      >
        <div className={cn(COLUMN, "mb-auto space-y-5 py-6")}>
          <ShowMore query={query} />
          <Loaded query={query}>
            {({ messages }) =>
              messages.map((message) => (
                <MessageView key={message.id} message={message} onRetry={retryOf(message, messages)} />
              ))
            }
          </Loaded>
          {turns.map((turn) => (
            <TurnView key={turn.id} turn={turn} />
          ))}
          {query.data?.messages.length === 0 && turns.length === 0 && (
            <EmptyState icon={<MessagesSquare />} title={ofJob ? "No results yet" : "Nothing here yet"}>
              {ofJob
                ? "The job's results will land here, and you can reply to them."
                : "Write the first message."}
            </EmptyState>
          )}
        </div>
      </div>
      {isAway && (
        <Button
          size="icon"
          aria-label="Go to the latest message"
          icon={<ArrowDown />}
          onClick={() => scroller.current?.scrollTo({ top: 0 })}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full shadow-md"
        />
      )}
    </div>
  );
}

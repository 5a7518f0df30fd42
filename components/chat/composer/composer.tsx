import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Square } from "lucide-react";
import { useEffect, useState, type KeyboardEvent, type ReactNode } from "react";
import { refusalOf } from "@/components/api/refusal";
import { COLUMN } from "@/components/chat/conversation";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Notice } from "@/components/ui/notice";
import { Commands, commandsStartingWith } from "./commands";
import { ModelChoice, type ModelChoiceProps } from "./model-choice";
import type { Typed } from "./use-typed";

interface ComposerProps extends ModelChoiceProps {
  typed: Typed;
  send: (text: string) => Promise<void>;
  /** Given while an answer is in progress. */
  onStop?: () => void;
  /** More choices, beside the model. */
  children?: ReactNode;
}

/** There, focus would raise a keyboard over the conversation, and Enter is the only way to a new line. */
function isTouchScreen(): boolean {
  return window.matchMedia("(pointer: coarse)").matches;
}

export function Composer({
  typed: { id, text, setText },
  send,
  onStop,
  children,
  ...choice
}: ComposerProps): ReactNode {
  const [moves, setMoves] = useState(0);
  const commands = commandsStartingWith(text);
  const active = commands.at(moves % (commands.length || 1));
  const listId = `${id}-commands`;
  const sending = useMutation({
    mutationFn: send,
    // What was refused comes back, ahead of anything typed since.
    onError: (_error, refused) => setText((since) => (since ? `${refused}\n${since}` : refused)),
  });

  useEffect(() => {
    if (!isTouchScreen()) document.getElementById(id)?.focus();
  }, [id]);

  function submit(words: string): void {
    if (!words.trim() || sending.isPending) return;
    setText("");
    setMoves(0);
    sending.mutate(words);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === "Enter" && !shiftKey && !isTouchScreen()) submit(active ?? text);
    else if (active && (key === "ArrowDown" || key === "ArrowUp"))
      setMoves(moves + (key === "ArrowUp" ? -1 : 1));
    else if (key === "Escape" && active) setText("");
    else if (key === "Escape" && onStop) onStop();
    else return;
    event.preventDefault();
  }

  const stops = onStop && !text.trim();
  return (
    <div className={cn(COLUMN, "shrink-0 space-y-2 pb-4")}>
      {sending.error && <Notice tone="danger">{refusalOf(sending.error).message}</Notice>}
      <div className="relative rounded-2xl border border-input bg-card shadow-sm outline-brand has-[textarea:focus-visible]:border-brand has-[textarea:focus-visible]:outline-1">
        {active && <Commands id={listId} commands={commands} active={active} onPick={submit} />}
        <textarea
          id={id}
          rows={1}
          dir="auto"
          aria-label="Message"
          aria-autocomplete="list"
          aria-controls={active && listId}
          aria-activedescendant={active && `${listId}${active}`}
          placeholder="Write a message, or / for commands"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
          className="block field-sizing-content max-h-[35dvh] w-full resize-none px-4 pt-3.5 pb-1 text-base leading-6 outline-none placeholder:text-muted-foreground sm:text-sm"
        />
        <div className="flex items-end gap-2 p-2">
          <div className="flex min-w-0 flex-wrap gap-x-2">
            <ModelChoice {...choice} />
            {children}
          </div>
          <Button
            variant="primary"
            size="icon"
            aria-label={stops ? "Stop" : "Send"}
            title={stops ? "Stop (Esc)" : "Send (Enter)"}
            icon={stops ? <Square className="size-3! fill-current" /> : <ArrowUp />}
            busy={sending.isPending}
            onClick={stops ? onStop : () => submit(text)}
            className={cn("ml-auto rounded-full", !stops && !text.trim() && "opacity-40")}
          />
        </div>
      </div>
    </div>
  );
}

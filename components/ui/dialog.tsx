"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";
import { cn } from "./cn";
import { Sentence } from "./sentence";

interface DialogProps {
  title: ReactNode;
  description: ReactNode;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A menu item is gone by the time that its dialog closes, so the menu's button stands in for it. */
function findOpener(): HTMLElement | null {
  const focused = document.activeElement;
  const menuButtonId = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  if (menuButtonId) return document.getElementById(menuButtonId);
  return focused instanceof HTMLElement ? focused : null;
}

/** The modal surface. It is open for as long as it is rendered, so each opening starts with fresh state. */
export function DialogFrame({
  onClose,
  className,
  ...content
}: ComponentProps<typeof Primitive.Content> & { onClose: () => void }): ReactNode {
  const [opener] = useState(findOpener);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex animate-in items-start justify-center overflow-y-auto bg-black/45 p-3 fade-in sm:py-[10vh]">
          <Primitive.Content
            onCloseAutoFocus={() => opener?.focus()}
            className={cn(
              "relative w-full min-w-0 rounded-2xl border bg-card dark:border-input shadow-2xl outline-none",
              className,
            )}
            {...content}
          />
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function Dialog({ title, description, onClose, wide, children }: DialogProps): ReactNode {
  return (
    <DialogFrame
      onClose={onClose}
      // A stray click must not throw away a half-filled form.
      onInteractOutside={(event) => event.preventDefault()}
      className={cn("flex flex-col gap-5 p-5 sm:p-6", wide ? "max-w-3xl" : "max-w-lg")}
    >
      <div className="space-y-1 pr-8 wrap-anywhere">
        <Primitive.Title className="text-lg font-semibold tracking-tight">
          <bdi>
            <Sentence>{title}</Sentence>
          </bdi>
        </Primitive.Title>
        <Primitive.Description className="text-muted-foreground">{description}</Primitive.Description>
      </div>
      {children}
      <Primitive.Close asChild>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Close"
          icon={<X />}
          className="absolute top-4 right-4"
        />
      </Primitive.Close>
    </DialogFrame>
  );
}

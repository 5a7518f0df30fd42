"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { useState, type ReactNode } from "react";
import { Button } from "./button";
import { cn } from "./cn";

interface DialogProps {
  title: string;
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

/** Open for as long as it is rendered, so each opening starts with fresh state. */
export function Dialog({ title, description, onClose, wide, children }: DialogProps): ReactNode {
  const [opener] = useState(findOpener);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex animate-in items-start justify-center overflow-y-auto bg-black/45 p-3 fade-in sm:py-[10vh]">
          <Primitive.Content
            // A stray click must not throw away a half-filled form.
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener?.focus()}
            className={cn(
              "relative flex w-full min-w-0 flex-col gap-5 rounded-2xl border bg-card p-5 shadow-2xl outline-none sm:p-6",
              wide ? "max-w-3xl" : "max-w-lg",
            )}
          >
            <div className="space-y-1 pr-8 wrap-anywhere">
              <Primitive.Title className="text-lg font-semibold tracking-tight">{title}</Primitive.Title>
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
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

import type { ReactNode } from "react";
import { Instant } from "@/components/time/instant";
import { cn } from "@/components/ui/cn";
import { Sentence } from "@/components/ui/sentence";
import { TONE_TINT, type Tone } from "@/components/ui/tone";

export function Timeline({ children }: { children: ReactNode }): ReactNode {
  return (
    <ol aria-label="Timeline" className="min-w-0">
      {children}
    </ol>
  );
}

interface StepProps {
  icon: ReactNode;
  tone?: Tone;
  title: ReactNode;
  at?: Date | null;
  children?: ReactNode;
}

export function Step({ icon, tone = "neutral", title, at, children }: StepProps): ReactNode {
  return (
    <li className="group flex gap-3">
      <div className="flex flex-col items-center">
        <span className={cn("grid size-8 shrink-0 place-items-center rounded-full", TONE_TINT[tone])}>
          {icon}
        </span>
        <span className="my-1 w-px grow bg-input/70 group-last:hidden" />
      </div>
      <div className="min-w-0 flex-1 space-y-2 pt-1.5 pb-6 wrap-anywhere group-last:pb-0">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 className="font-semibold">
            <Sentence>{title}</Sentence>
          </h2>
          <span className="text-xs text-muted-foreground">{at && <Instant at={at} seconds />}</span>
        </div>
        {children}
      </div>
    </li>
  );
}

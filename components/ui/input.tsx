import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

// 16 px on a phone, because Safari zooms in on anything smaller.
export const CONTROL =
  "w-full min-w-0 rounded-lg border border-input bg-card px-3 text-base shadow-xs placeholder:text-muted-foreground/80 focus-visible:-outline-offset-1 disabled:cursor-not-allowed disabled:bg-muted disabled:text-muted-foreground aria-invalid:border-danger aria-invalid:outline-danger sm:text-sm";

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input dir="auto" className={cn(CONTROL, "h-9 read-only:bg-muted", className)} {...props} />;
}

export function FileInput(props: ComponentProps<"input">): ReactNode {
  return (
    <input
      type="file"
      className="w-full rounded-lg text-muted-foreground file:mr-3 file:h-8 file:cursor-pointer file:rounded-lg file:border file:border-input file:bg-card file:px-2.5 file:text-xs file:font-medium file:text-foreground"
      {...props}
    />
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea
      dir="auto"
      className={cn(CONTROL, "field-sizing-content max-h-96 min-h-28 py-2 leading-6", className)}
      {...props}
    />
  );
}

/** The browser's own list: it has type-ahead, and a phone's picker. */
export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return (
    <div className={cn("relative min-w-0", className)}>
      <select className={cn(CONTROL, "h-9 appearance-none truncate pr-8")} {...props} />
      <ChevronDown className="pointer-events-none absolute top-2.5 right-2.5 text-muted-foreground" />
    </div>
  );
}

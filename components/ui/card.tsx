import type { ComponentProps, ReactNode } from "react";
import { cn } from "./cn";

export function Card({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={cn("min-w-0 rounded-xl border bg-card shadow-xs", className)} {...props} />;
}

interface SectionProps {
  title: string;
  badge?: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A card with a heading. */
export function Section({ title, badge, description, action, children }: SectionProps): ReactNode {
  return (
    <Card className="space-y-4 p-4 sm:p-5">
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-y-0.5">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 dir="auto" className="min-w-0 text-[0.9375rem] font-semibold wrap-anywhere">
            {title}
          </h2>
          {badge}
        </div>
        {action && <div className="ml-3 sm:row-span-2">{action}</div>}
        {description && (
          <p className="col-start-1 wrap-anywhere text-muted-foreground max-sm:col-end-3">{description}</p>
        )}
      </div>
      {children}
    </Card>
  );
}

export function CardList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Card className="overflow-hidden">
      <ul aria-label={label} className="divide-y">
        {children}
      </ul>
    </Card>
  );
}

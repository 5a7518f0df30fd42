import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./cn";
import { Sentence } from "./sentence";
import { TONE_TINT } from "./tone";

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone: keyof typeof ICONS;
  title?: string;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone, title, action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={cn("flex gap-2.5 rounded-lg px-3.5 py-3", TONE_TINT[tone], className)}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        {title && (
          <p className="font-semibold">
            <Sentence>{title}</Sentence>
          </p>
        )}
        {children && (
          <div className="text-foreground">
            <Sentence>{children}</Sentence>
          </div>
        )}
        {action && <div className="flex flex-wrap gap-2 pt-2 text-foreground">{action}</div>}
      </div>
    </div>
  );
}

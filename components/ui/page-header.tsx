import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "./cn";
import { Sentence } from "./sentence";

const LONG_TITLE = 60;

interface PageHeaderProps {
  title: string;
  badge?: ReactNode;
  description?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, badge, description, back, actions }: PageHeaderProps): ReactNode {
  return (
    <div>
      {back && (
        <Link
          href={back.href}
          prefetch={false}
          className="mb-2 -ml-1 inline-flex items-center gap-0.5 rounded py-0.5 pr-1 text-muted-foreground hover:text-foreground"
        >
          <ChevronLeft />
          {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1
              dir="auto"
              className={cn(
                "min-w-0 font-semibold tracking-tight wrap-anywhere",
                title.length > LONG_TITLE ? "text-lg" : "text-2xl",
              )}
            >
              {title}
            </h1>
            {badge}
          </div>
          {description && (
            <p className="mt-1 text-muted-foreground">
              <Sentence>{description}</Sentence>
            </p>
          )}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </div>
  );
}

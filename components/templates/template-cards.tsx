import { Activity, FileDiff, GitBranch, Inbox, Megaphone, Sunrise, type LucideIcon } from "lucide-react";
import { useId, type ReactNode } from "react";
import { cn } from "@/components/ui/cn";
import { TEMPLATE_IDS, TEMPLATES, type TemplateId } from "@/lib/templates/catalogue";

const ICONS: Record<TemplateId, LucideIcon> = {
  "morning-briefing": Sunrise,
  "page-watch": FileDiff,
  "inbox-watch": Inbox,
  "stand-up": Megaphone,
  "uptime-watch": Activity,
  "repository-report": GitBranch,
};

interface TemplateCardsProps {
  /** Titles only, where they stand above a form. */
  compact?: boolean;
  onChoose: (id: TemplateId) => void;
}

export function TemplateCards({ compact, onChoose }: TemplateCardsProps): ReactNode {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className="@container space-y-2">
      <h2 id={headingId} className="font-medium text-muted-foreground">
        Start from a template
      </h2>
      <ul
        className={cn(
          "grid gap-2",
          compact ? "grid-cols-2 @xl:grid-cols-3" : "@lg:grid-cols-2 @4xl:grid-cols-3",
        )}
      >
        {TEMPLATE_IDS.map((id) => {
          const [{ title, description }, Icon] = [TEMPLATES[id], ICONS[id]];
          return (
            <li key={id}>
              <button
                type="button"
                onClick={() => onChoose(id)}
                className={cn(
                  "flex size-full gap-2.5 rounded-xl border bg-card text-left shadow-xs transition-colors hover:bg-muted",
                  compact ? "items-center px-3 py-2" : "p-4",
                )}
              >
                <Icon className={cn("text-brand", !compact && "mt-0.5")} />
                <span>
                  <span className="block font-medium">{title}</span>{" "}
                  {!compact && <span className="block text-muted-foreground">{description}</span>}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

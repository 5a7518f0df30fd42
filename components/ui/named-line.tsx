import type { ReactNode } from "react";

interface NamedLineProps {
  name: ReactNode;
  heading?: "h2" | "h3";
  badge?: ReactNode;
  action: ReactNode;
  children: ReactNode;
}

/** A line of a `CardList`. */
export function NamedLine({
  name,
  heading: Heading = "h2",
  badge,
  action,
  children,
}: NamedLineProps): ReactNode {
  return (
    <li className="flex items-start gap-3 p-4 sm:px-5">
      <div className="min-w-0 grow space-y-1 wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Heading dir="auto" className="font-semibold">
            {name}
          </Heading>
          {badge}
        </div>
        {children}
      </div>
      {action}
    </li>
  );
}

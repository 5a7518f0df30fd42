import type { ReactNode } from "react";
import { useZone } from "@/components/account/me";
import { useNow } from "@/components/time/use-now";
import { CardList } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { totalOf, unlistedIn, wordCounts, type Cell } from "./counts";
import { EntryLink, timeOf } from "./entry-link";

function Hour({ cell }: { cell: Cell }): ReactNode {
  const zone = useZone();
  const now = useNow();
  const isNow = Number(cell.from) <= now && now < Number(cell.to);
  const unlisted = unlistedIn(cell);
  return (
    <li aria-current={isNow ? "time" : undefined} className="flex gap-3 px-3 py-1.5 sm:px-4">
      <div
        className={cn(
          "w-10 shrink-0 text-xs tabular-nums",
          isNow ? "font-semibold text-brand" : "text-muted-foreground",
          totalOf(cell) > 0 && "pt-1",
        )}
      >
        <p>{timeOf(cell.from, zone)}</p>
        {isNow && <p>Now</p>}
      </div>
      <div className="grid min-w-0 grow grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] items-start gap-1.5">
        {cell.jobs.map((entry) => (
          <EntryLink key={entry.jobId} entry={entry} />
        ))}
        {unlisted > 0 && (
          <p className="col-span-full text-xs text-muted-foreground">
            And {unlisted.toLocaleString("en")} more of other jobs. In all: {wordCounts(cell)}.
          </p>
        )}
      </div>
    </li>
  );
}

export function DayView({ cells }: { cells: Cell[] }): ReactNode {
  return (
    <CardList label="Hours">
      {cells.map((cell) => (
        <Hour key={Number(cell.from)} cell={cell} />
      ))}
    </CardList>
  );
}

import Link from "next/link";
import type { ReactNode } from "react";
import { useZone } from "@/components/account/me";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { TONE_TINT } from "@/components/ui/tone";
import { localDateAt } from "@/lib/schedule/bounds";
import { formatDate } from "@/lib/schedule/format-instant";
import { sharesOf, unlistedIn, wordCounts, type Cell } from "./counts";
import { EntryLink } from "./entry-link";
import type { CalendarState } from "./use-calendar-state";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

/** For a month on a phone, where a day has room only for its counts. */
function Marks({ cell }: { cell: Cell }): ReactNode {
  return (
    <div role="img" aria-label={wordCounts(cell) || "Nothing"} className="space-y-0.5 @2xl:hidden">
      {sharesOf(cell).map(({ count, word, tone, icon: Icon }) => (
        <p
          key={word}
          className={cn(
            "flex items-center gap-0.5 rounded px-0.5 text-[0.625rem]",
            tone ? TONE_TINT[tone] : "text-muted-foreground",
          )}
        >
          <Icon className="size-2.5" />
          {count < 10_000 ? count : compact.format(count)}
        </p>
      ))}
    </div>
  );
}

function Day({ cell, state }: { cell: Cell; state: CalendarState }): ReactNode {
  const date = localDateAt(useZone(), Number(cell.from));
  const isMonth = state.view === "month";
  const isOutside = isMonth && !date.startsWith(state.day.toFormat("yyyy-MM"));
  const href = state.hrefOf({ view: "day", date });
  const unlisted = unlistedIn(cell);
  return (
    <li
      aria-current={date === state.today ? "date" : undefined}
      className={cn(
        "group relative min-w-0 space-y-1 bg-card",
        isMonth ? "min-h-18 p-0.5 @2xl:min-h-28 @2xl:p-1.5" : "p-3 @2xl:min-h-72 @2xl:p-1.5",
      )}
    >
      <Link
        href={href}
        prefetch={false}
        aria-label={formatDate(date)}
        className={cn(
          "flex h-6 w-fit min-w-6 items-center justify-center rounded-full px-1.5 text-xs group-aria-[current]:bg-primary group-aria-[current]:text-primary-foreground hover:underline",
          isOutside ? "text-muted-foreground" : "font-semibold",
          isMonth && "@max-2xl:after:absolute @max-2xl:after:inset-0",
        )}
      >
        {isMonth ? Number(date.slice(8)) : formatDate(date).slice(0, -5)}
      </Link>
      {isMonth && <Marks cell={cell} />}
      <div className={cn("space-y-1", isMonth && "@max-2xl:hidden")}>
        {cell.jobs.map((entry) => (
          <EntryLink key={entry.jobId} entry={entry} />
        ))}
        {unlisted > 0 && (
          <Link
            href={href}
            prefetch={false}
            title={`In all: ${wordCounts(cell)}`}
            className="block px-1.5 py-1 text-xs text-muted-foreground hover:underline"
          >
            Other jobs: {unlisted.toLocaleString("en")}
          </Link>
        )}
      </div>
    </li>
  );
}

/** A week or a month. On a phone a week's days are stacked. */
export function DaysView({ cells, state }: { cells: Cell[]; state: CalendarState }): ReactNode {
  const isMonth = state.view === "month";
  return (
    <Card className="@container overflow-hidden">
      {isMonth && (
        <div aria-hidden className="grid grid-cols-7 border-b text-xs font-medium text-muted-foreground">
          {WEEKDAYS.map((weekday) => (
            <p key={weekday} className="px-2 py-2 @2xl:px-3">
              {weekday}
            </p>
          ))}
        </div>
      )}
      <ol
        aria-label="Days"
        className={cn("grid gap-px bg-border", isMonth ? "grid-cols-7" : "@2xl:grid-cols-7")}
      >
        {cells.map((cell) => (
          <Day key={Number(cell.from)} cell={cell} state={state} />
        ))}
      </ol>
    </Card>
  );
}

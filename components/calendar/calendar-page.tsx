"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useZone } from "@/components/account/me";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { paths } from "@/components/shell/paths";
import { Notice } from "@/components/ui/notice";
import { CalendarToolbar } from "./calendar-toolbar";
import { totalOf, type Calendar } from "./counts";
import { DayView } from "./day-view";
import { DaysView } from "./days-view";
import { useCalendarState, type CalendarState } from "./use-calendar-state";

function Caveat({
  calendar: { cells, capped },
  state,
}: {
  calendar: Calendar;
  state: CalendarState;
}): ReactNode {
  if (capped.runsInCell ?? capped.jobs) {
    return (
      <Notice tone="warning" title="This is more than the calendar counts">
        {capped.runsInCell &&
          `Only the latest ${capped.runsInCell} runs of each ${state.view === "day" ? "hour" : "day"} are counted. `}
        {capped.jobs && `Slots are shown only for the ${capped.jobs} jobs that run next. `}
        Choose a job or an outcome to see more of it.
      </Notice>
    );
  }
  if (cells.some((cell) => totalOf(cell) > 0)) return null;
  const matching = (state.job ?? state.outcome ?? state.scope) ? " that matches the filters" : "";
  return (
    <Notice tone="info">
      This {state.view} has no run or slot{matching}.
    </Notice>
  );
}

export function CalendarPage(): ReactNode {
  const state = useCalendarState();
  const { view, day, job, outcome, scope } = state;
  const timezone = useZone();
  const filters = { jobId: job ?? undefined, outcome: outcome ?? undefined, scope: scope ?? undefined };
  const query = useQuery(
    api.calendar.get.queryOptions({
      input: { view, date: day.toISODate(), timezone, ...filters },
      refetchInterval: POLL.background,
    }),
  );
  const period = { from: day.startOf(view).toISODate(), to: day.endOf(view).toISODate() };
  const history = new URLSearchParams({
    ...(job && { job }),
    ...(outcome && outcome !== "coming" && { outcome }),
    ...period,
  });
  return (
    <>
      <CalendarToolbar state={state} />
      <Loaded query={query}>
        {(calendar) => (
          <>
            <Caveat calendar={calendar} state={state} />
            {view === "day" ? (
              <DayView cells={calendar.cells} />
            ) : (
              <DaysView cells={calendar.cells} state={state} />
            )}
            <p className="text-xs text-muted-foreground">
              Times are in {timezone}. Runs are shown for as long as History keeps them.{" "}
              <Link href={`${paths.history}?${history}`} prefetch={false} className="link">
                Open this {view} in History
              </Link>
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}

import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ChangeEvent, ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Options } from "@/components/forms/options";
import { JobFilter } from "@/components/jobs/job-filter";
import { STATUSES } from "@/components/runs/outcome";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/input";
import { Segmented } from "@/components/ui/segmented";
import { CALENDAR_OUTCOMES } from "@/lib/calendar/definitions";
import type { CalendarState } from "./use-calendar-state";

const VIEWS = [
  { value: "day", label: "Day" },
  { value: "week", label: "Week" },
  { value: "month", label: "Month" },
] as const;

const OUTCOMES = Object.fromEntries(
  CALENDAR_OUTCOMES.map((outcome) => [outcome, outcome === "coming" ? "To come" : STATUSES[outcome].label]),
);

function titleOf({ view, day }: CalendarState): string {
  if (view === "day") return day.toFormat("cccc d LLLL yyyy");
  if (view === "month") return day.toFormat("LLLL yyyy");
  return `${day.startOf("week").toFormat("d LLL")} to ${day.endOf("week").toFormat("d LLL yyyy")}`;
}

export function CalendarToolbar({ state }: { state: CalendarState }): ReactNode {
  const { view, day, choose } = state;
  const { lacks } = useMe();

  const step = (by: number): void => choose({ date: day.plus({ [view]: by }).toISODate() });
  const bind = (key: "outcome" | "scope"): object => ({
    value: state[key] ?? "",
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) => choose({ [key]: target.value || null }),
  });
  return (
    <>
      <div role="search" className="grid grid-cols-2 items-center gap-2 sm:flex sm:flex-wrap">
        <JobFilter value={state.job ?? ""} onChange={(job) => choose({ job: job || null })} />
        <Select aria-label="Outcome" className="sm:w-44" {...bind("outcome")}>
          <Options labels={{ "": "All outcomes", ...OUTCOMES }} />
        </Select>
        {!lacks.admin && (
          <Select aria-label="Owner" className="sm:w-44" {...bind("scope")}>
            <Options labels={{ "": "All owners", personal: "Mine", instance: "The instance’s" }} />
          </Select>
        )}
        {(state.job ?? state.outcome ?? state.scope) && (
          <Button variant="ghost" onClick={() => choose({ job: null, outcome: null, scope: null })}>
            Clear filters
          </Button>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <h2 aria-live="polite" className="text-base font-semibold max-sm:w-full sm:order-1 sm:ml-2">
          {titleOf(state)}
        </h2>
        <Button size="icon" aria-label={`Previous ${view}`} icon={<ChevronLeft />} onClick={() => step(-1)} />
        <Button size="sm" onClick={() => choose({ date: null })}>
          Today
        </Button>
        <Button size="icon" aria-label={`Next ${view}`} icon={<ChevronRight />} onClick={() => step(1)} />
        <Segmented
          label="View"
          value={view}
          onChange={(chosen) => choose({ view: chosen })}
          options={VIEWS}
          className="order-2 ml-auto"
        />
      </div>
    </>
  );
}

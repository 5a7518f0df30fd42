import type { ReactNode } from "react";
import { SelectField, TextField, ToggleField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { useHolidays } from "@/components/holidays/holidays";
import type { Parts } from "./parts";

interface BoundFieldsProps {
  mode: Parts["mode"];
  faultAt: (field: string) => string | undefined;
}

export function CatchUpField(): ReactNode {
  return (
    <ToggleField
      name="catchUp"
      label="Run late after downtime"
      help="Turn this off if a late run is worse than none."
    />
  );
}

export function BoundFields({ mode, faultAt }: BoundFieldsProps): ReactNode {
  const calendars = useHolidays().data ?? [];
  const field = (name: string): { name: string; error?: string } => ({ name, error: faultAt(name) });
  return (
    <>
      <div className="grid gap-4 @xl:grid-cols-2">
        <TextField
          {...field("startsAt")}
          label="Start"
          placeholder="Now"
          help="A date, with a time if you like: 14 June 9:00."
        />
        <TextField
          {...field("endsAt")}
          label="End"
          placeholder="Never"
          help="A date alone includes that day."
        />
        <TextField
          {...field("skipDates")}
          label="Skip these dates"
          placeholder="None"
          help="Dates and ranges: 24 Dec to 2 Jan, 1 May."
        />
        <SelectField
          name="holidayCalendarId"
          label="Skip holidays"
          help={calendars.length === 0 && "Admins keep these calendars under Holidays. There is none yet."}
        >
          <Options
            labels={{ "": "None", ...Object.fromEntries(calendars.map(({ id, name }) => [id, name])) }}
          />
        </SelectField>
        <TextField
          {...field("maxRuns")}
          label="End after"
          unit="runs"
          inputMode="numeric"
          placeholder="No limit"
          help="Only runs that give a result count, and not Run now."
        />
        <TextField
          {...field("pauseAfterFailures")}
          label="Pause after"
          unit="failures"
          inputMode="numeric"
          placeholder="Never"
          help="In a row. You are alerted when it pauses."
        />
        {mode !== "Trigger" && (
          <TextField
            {...field("jitterSeconds")}
            label="Jitter"
            unit="seconds"
            inputMode="numeric"
            placeholder="None"
            help="Every slot is later by one fixed amount, up to this."
          />
        )}
      </div>
      {mode !== "Trigger" && <CatchUpField />}
    </>
  );
}

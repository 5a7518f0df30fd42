import type { ReactNode } from "react";
import { PartInput, PartSelect, WeekdayPicker, type PartsProps } from "./part-inputs";

const UNITS = { s: "seconds", m: "minutes", h: "hours", d: "days" };
const ONCE_KINDS = { delay: "After a delay", date: "At a time" };
const DAYS_OF_MONTH = {
  ...Object.fromEntries(Array.from({ length: 31 }, (_, index) => [index + 1, `Day ${index + 1}`])),
  last: "Last day",
};

function Duration({ label, ...props }: PartsProps & { label: string }): ReactNode {
  return (
    <>
      <PartInput {...props} part="count" label={label} inputMode="numeric" className="w-24" />
      <PartSelect {...props} part="unit" label="Unit" options={UNITS} />
    </>
  );
}

export function ModeFields(props: PartsProps): ReactNode {
  const time = <PartInput {...props} part="time" label="Time" type="time" />;
  switch (props.parts.mode) {
    case "Interval":
      return <Duration {...props} label="Every" />;
    case "Hourly":
      return (
        <PartInput
          {...props}
          part="minute"
          label="Minutes past the hour"
          inputMode="numeric"
          className="w-40"
        />
      );
    case "Daily":
    case "Weekdays":
      return time;
    case "Weekly":
      return (
        <>
          <WeekdayPicker {...props} />
          {time}
        </>
      );
    case "Monthly":
      return (
        <>
          <PartSelect {...props} part="day" label="Day of the month" options={DAYS_OF_MONTH} />
          {time}
        </>
      );
    case "Once":
      return (
        <>
          <PartSelect {...props} part="once" label="Run" options={ONCE_KINDS} />
          {props.parts.once === "delay" ? (
            <Duration {...props} label="Delay" />
          ) : (
            <>
              {time}
              <PartInput
                {...props}
                part="date"
                label="Date"
                type="date"
                help="Empty: the next such time."
                className="w-44"
              />
            </>
          )}
        </>
      );
    case "Trigger":
      return null;
    case "Advanced":
      return (
        <PartInput
          {...props}
          part="text"
          label="Schedule"
          className="w-full [&_input]:font-mono"
          spellCheck={false}
          autoCapitalize="none"
          help="Five cron fields, as in 0 9 * * 1-5, or plain words, as in daily at 7:30pm."
        />
      );
  }
}

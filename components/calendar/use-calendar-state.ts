import { DateTime } from "luxon";
import { createSerializer, parseAsString, parseAsStringLiteral, type inferParserType } from "nuqs";
import { useZone } from "@/components/account/me";
import { paths } from "@/components/shell/paths";
import { useNow } from "@/components/time/use-now";
import { useAddressState } from "@/components/ui/use-address-state";
import { CALENDAR_OUTCOMES, CALENDAR_VIEWS } from "@/lib/calendar/definitions";
import { localDateAt } from "@/lib/schedule/bounds";

const PARSERS = {
  view: parseAsStringLiteral(CALENDAR_VIEWS).withDefault("week"),
  date: parseAsString,
  job: parseAsString,
  outcome: parseAsStringLiteral(CALENDAR_OUTCOMES),
  scope: parseAsStringLiteral(["personal", "instance"]),
};

type Choices = inferParserType<typeof PARSERS>;

export interface CalendarState extends Choices {
  /** A day of the period that is shown. It is only a date, so its zone is UTC. */
  day: DateTime<true>;
  today: string;
  choose: (changed: Partial<Choices>) => void;
  hrefOf: (changed: Partial<Choices>) => string;
}

const serialize = createSerializer(PARSERS);

export function useCalendarState(): CalendarState {
  const today = localDateAt(useZone(), useNow());
  const [choices, choose] = useAddressState(PARSERS, { history: "push" });
  const dayOf = (date: string): DateTime => DateTime.fromISO(date, { zone: "utc", locale: "en-US" });
  const chosen = dayOf(choices.date ?? today);
  return {
    ...choices,
    day: (chosen.isValid ? chosen : dayOf(today)) as DateTime<true>,
    today,
    choose,
    hrefOf: (changed) => serialize(paths.calendar, { ...choices, ...changed }),
  };
}

import { DateTime } from "luxon";
import { parseAsString } from "nuqs";
import { useZone } from "@/components/account/me";
import { useAddressState } from "@/components/ui/use-address-state";
import { RUN_REASONS, RUN_STATUSES } from "@/lib/runs/definitions";
import type { RunFilter } from "./run-table";

const text = parseAsString.withDefault("");

/** `outcome` is a status or a reason. `from` and `to` are days in the person's zone, both included. */
type Choices = Record<"job" | "outcome" | "from" | "to", string>;

export interface HistoryFilter {
  choices: Choices;
  /** Null clears them all. */
  choose: (changed: Partial<Choices> | null) => void;
  isSet: boolean;
  input: RunFilter;
}

function midnight(day: string, zone: string, daysLater = 0): Date | undefined {
  const start = DateTime.fromISO(day, { zone });
  return start.isValid ? start.plus({ days: daysLater }).toJSDate() : undefined;
}

export function useHistoryFilter(): HistoryFilter {
  const zone = useZone();
  const [choices, choose] = useAddressState({ job: text, outcome: text, from: text, to: text });
  return {
    choices,
    choose,
    isSet: Object.values(choices).some(Boolean),
    input: {
      jobId: choices.job || undefined,
      status: RUN_STATUSES.find((status) => status === choices.outcome),
      reason: RUN_REASONS.find((reason) => reason === choices.outcome),
      from: midnight(choices.from, zone),
      to: midnight(choices.to, zone, 1),
    },
  };
}

import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { api, type Inputs, type Outputs } from "@/components/api/client";
import { asksModel, type Job } from "@/components/jobs/job";
import { boundsInputOf } from "@/components/schedule/bound-values";
import { composeSchedule } from "@/components/schedule/parts";
import { useOutlook } from "@/components/schedule/use-outlook";
import { Card } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Disclosure } from "@/components/ui/disclosure";
import { CapField } from "@/components/usage/cap-field";
import { parseSchedule } from "@/lib/schedule";
import { BUDGET_KEYS, formatDollars } from "@/lib/usage/definitions";
import type { JobValues } from "./values";

type Estimate = Outputs["usage"]["estimate"];

// Rounded, so that typing a prompt does not ask again at each key.
const PROMPT_STEP = 200;

function roughly(amount: number): number {
  return Number(amount.toPrecision(2));
}

/** Null while the schedule's own preview shows a fault, and for a job that only triggers start. */
function useTiming(saved?: Job): Omit<Inputs["usage"]["estimate"], "promptChars"> | null {
  const values = useWatch() as JobValues;
  const { instanceTimezone } = useMe();
  const timezone = values.timezone.trim() || instanceTimezone;
  const { fault } = useOutlook({ ...values, timezone }, saved);
  const { schedule: parts, hours } = values;
  if (fault || parts.mode === "Trigger") return null;
  const { startsAt, endsAt, maxRuns, skipDates, holidayCalendarId } = boundsInputOf(values, parts.mode);
  const schedule = composeSchedule(parts);
  return { schedule, timezone, hours, startsAt, endsAt, maxRuns, skipDates, holidayCalendarId };
}

function outlookOf({ runs, tokensPerRun, cost }: Estimate, isOneShot: boolean): string {
  const often = isOneShot ? "1 run" : `${countOf(runs, "run")} a month`;
  if (cost !== null) return `${often}, about ${formatDollars(roughly(cost))}`;
  return `${often}, about ${countOf(roughly(runs * tokensPerRun), "token")} at an unknown cost`;
}

function basisOf({ tokensPerRun, measuredRuns, cost }: Estimate): string {
  const basis =
    measuredRuns > 0
      ? `Its last ${countOf(measuredRuns, "run")} used ${countOf(tokensPerRun, "token")} on average.`
      : `That is a guess, at ${countOf(roughly(tokensPerRun), "token")} a run: tools use more, and a check or a watch spares runs.`;
  return cost === null ? `${basis} The model has no price.` : basis;
}

function Budget({ saved }: { saved?: Job }): ReactNode {
  const [model, agent, prompt] = useWatch<JobValues, ["model", "agent", "prompt"]>({
    name: ["model", "agent", "prompt"],
  });
  const timing = useTiming(saved);
  const promptChars = Math.round(prompt.length / PROMPT_STEP) * PROMPT_STEP;
  const input = timing ? { ...timing, model, agent, promptChars, id: saved?.id } : skipToken;
  const { data } = useQuery(api.usage.estimate.queryOptions({ input, placeholderData: keepPreviousData }));
  const estimate = timing ? data : undefined;
  const isOneShot = timing !== null && parseSchedule(timing.schedule).form === "one-shot";
  return (
    <Card className="px-4 py-3.5 sm:px-5">
      <Disclosure label="Budget" hint={estimate && outlookOf(estimate, isOneShot)}>
        <p className="text-muted-foreground">
          {estimate && `${basisOf(estimate)} `}Once a cap is reached, the model is not asked and you are
          alerted.
        </p>
        <div className="grid gap-4 sm:grid-cols-2">
          {BUDGET_KEYS.map((cap) => (
            <CapField key={cap} cap={cap} />
          ))}
        </div>
      </Disclosure>
    </Card>
  );
}

export function BudgetFields({ saved }: { saved?: Job }): ReactNode {
  return asksModel(useWatch<JobValues, "action">({ name: "action" })) && <Budget saved={saved} />;
}

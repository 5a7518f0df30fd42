import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { api, type Outputs } from "@/components/api/client";
import { asksModel, type Job } from "@/components/jobs/job";
import { composeSchedule, type Parts } from "@/components/schedule/parts";
import { Card } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Disclosure } from "@/components/ui/disclosure";
import { CapField } from "@/components/usage/cap-field";
import { parseZone, resolveTiming, type Schedule } from "@/lib/schedule";
import { BUDGET_KEYS, formatDollars } from "@/lib/usage/definitions";
import type { JobValues } from "./values";

type Estimate = Outputs["usage"]["estimate"];

// Rounded, so that typing a prompt does not ask again at each key.
const PROMPT_STEP = 200;

function roughly(amount: number): number {
  return Number(amount.toPrecision(2));
}

function scheduleOf(parts: Parts, timezone: string, hours: string): Schedule | null {
  try {
    const typed = { schedule: composeSchedule(parts), timezone: parseZone(timezone), hours };
    const { schedule } = resolveTiming({ ...typed, setAt: Date.now() });
    return schedule.form === "none" ? null : schedule;
  } catch {
    // The schedule's own preview says what is wrong.
    return null;
  }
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
  const [parts, timezone, hours, model, agent, prompt] = useWatch<
    JobValues,
    ["schedule", "timezone", "hours", "model", "agent", "prompt"]
  >({ name: ["schedule", "timezone", "hours", "model", "agent", "prompt"] });
  const { instanceTimezone } = useMe();
  const schedule = scheduleOf(parts, timezone.trim() || instanceTimezone, hours);
  const promptChars = Math.round(prompt.length / PROMPT_STEP) * PROMPT_STEP;
  const input = schedule
    ? { schedule: schedule.text, timezone, hours, model, agent, promptChars, id: saved?.id }
    : skipToken;
  const { data } = useQuery(api.usage.estimate.queryOptions({ input, placeholderData: keepPreviousData }));
  const estimate = schedule ? data : undefined;
  return (
    <Card className="px-4 py-3.5 sm:px-5">
      <Disclosure label="Budget" hint={estimate && outlookOf(estimate, schedule?.form === "one-shot")}>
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

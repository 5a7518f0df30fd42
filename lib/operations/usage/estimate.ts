import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { databaseNow } from "@/lib/db/clock";
import { firstModelOf, payerOf } from "@/lib/jobs/budget";
import { findJob } from "@/lib/jobs/find";
import { timingOf } from "@/lib/jobs/job";
import { costOf } from "@/lib/models/provider";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { slotsAMonth } from "@/lib/schedule";
import { monthOf } from "@/lib/usage/day";
import { sumCounts, totalOfJob, type Counts } from "@/lib/usage/report.sql";
import { clearable, hours, id, modelName, name, schedule, wholeNumber, zone } from "../fields";
import { operation, type OperationContext } from "../operation";

// One call with Belfry's own instructions and tools, and a reply of a few paragraphs.
const GUESS = { inputTokens: 1_000, outputTokens: 400, charsAToken: 4 };

export const estimateCost = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/usage/estimate",
  summary: "A job's runs in the next 30 days, and what they are likely to cost",
})
  .input(
    z.strictObject({
      schedule,
      timezone: clearable(zone),
      hours: clearable(hours),
      model: clearable(modelName),
      agent: clearable(name),
      promptChars: wholeNumber("A prompt's length", 0, LIMITS.bodyBytes).default(0),
      id: id.optional().describe("A saved job, whose runs of this month and the last are gone by."),
    }),
  )
  .output(
    z.object({
      runs: z.number(),
      tokensPerRun: z.number(),
      measuredRuns: z
        .number()
        .describe("How many runs tokensPerRun is the mean of. With none it is a guess."),
      cost: z.number().nullable().describe("In US dollars; null with no model, or one that has no price."),
    }),
  )
  .handler(async ({ context, input }) => {
    const { sql } = context.store;
    const [configuration, now] = await Promise.all([context.configuration.current(sql), databaseNow(sql)]);
    const { settings } = configuration;
    const timed = {
      ...input,
      timezone: input.timezone ?? null,
      hours: input.hours ?? null,
      scheduleSetAt: now,
    };
    const runs = slotsAMonth(timingOf(timed, settings.timezone), now);

    const past = input.id ? await recentUsage(context, input.id, monthOf(now, settings.timezone)) : null;
    const each = past?.runs
      ? { inputTokens: past.inputTokens / past.runs, outputTokens: past.outputTokens / past.runs }
      : { ...GUESS, inputTokens: GUESS.inputTokens + input.promptChars / GUESS.charsAToken };
    const model = firstModelOf(
      { ownerId: context.actor.id, agent: input.agent ?? null, model: input.model ?? null },
      configuration,
    );
    const costPerRun = model && costOf(model, each);
    return {
      runs,
      tokensPerRun: Math.round(each.inputTokens + each.outputTokens),
      measuredRuns: past?.runs ?? 0,
      cost: costPerRun === null ? null : costPerRun * runs,
    };
  });

async function recentUsage({ store, actor }: OperationContext, id: string, month: string): Promise<Counts> {
  const payer = payerOf(await findJob(store, id, ownersVisibleTo(actor)));
  const months = [month, monthOf(Date.parse(month) - 1, "UTC")];
  return sumCounts(await Promise.all(months.map((each) => totalOfJob(store.sql, each, payer))));
}

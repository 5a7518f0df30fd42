import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { databaseNow } from "@/lib/db/clock";
import type { Sql } from "@/lib/db/database";
import { boundedTimingOf, runsLeftOf } from "@/lib/jobs/bounds";
import { firstModelOf, payerOf } from "@/lib/jobs/budget";
import { findJob } from "@/lib/jobs/find";
import { costOf } from "@/lib/models/provider";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { parseZone, readBounds, slotsAMonth } from "@/lib/schedule";
import { monthOf } from "@/lib/usage/day";
import type { Payer } from "@/lib/usage/record.sql";
import { sumCounts, totalOfJob, type Counts } from "@/lib/usage/report.sql";
import { clearable, hours, id, modelName, name, schedule, wholeNumber, zone } from "../fields";
import { boundsInput } from "../jobs/timing-fields";
import { operation } from "../operation";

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
      ...z.object(boundsInput).omit({ jitterSeconds: true }).shape,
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
    const job = input.id ? await findJob(context.store, input.id, ownersVisibleTo(context.actor)) : null;
    const timezone = parseZone(input.timezone ?? settings.timezone);
    const timing = boundedTimingOf(
      {
        schedule: input.schedule,
        timezone,
        hours: input.hours ?? null,
        scheduleSetAt: now,
        ...readBounds(input, timezone, now),
        holidayCalendarId: input.holidayCalendarId,
      },
      configuration,
    );
    const runCount = job?.maxRuns ? job.runCount : 0;
    const runs = slotsAMonth(timing, now, runsLeftOf({ maxRuns: input.maxRuns ?? null, runCount }));

    const past = job && (await recentUsage(sql, payerOf(job), monthOf(now, settings.timezone)));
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

async function recentUsage(sql: Sql, payer: Payer, month: string): Promise<Counts> {
  const months = [month, monthOf(Date.parse(month) - 1, "UTC")];
  return sumCounts(await Promise.all(months.map((each) => totalOfJob(sql, each, payer))));
}

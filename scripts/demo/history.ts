import { closeStreaks, raiseAlerts } from "@/lib/alerts/alerts.sql";
import { newId } from "@/lib/base/ids";
import type { Configuration } from "@/lib/configuration/configuration";
import type { NewRow } from "@/lib/db/rows";
import type { Tables } from "@/lib/db/store";
import { alertFor, wentWell } from "@/lib/runs/ending";
import { postingFor } from "@/lib/runs/publish";
import { dayOf } from "@/lib/usage/day";
import { addUsage } from "@/lib/usage/record.sql";
import type { PastRun } from "./past-runs";

/** Stores the runs with all that would have followed from them, and sends nothing. */
export async function writeHistory(
  tables: Tables,
  runs: PastRun[],
  configuration: Configuration,
): Promise<void> {
  await tables.prisma.Run.createAndCount(runs.map(rowOf));
  await writePostings(tables, runs, configuration);
  await writeAlerts(tables, runs);
  await tables.sql(
    `update jobs j set "createdAt" = first.at - interval '1 h'
     from (select "jobId", min("scheduledFor") as at from runs group by 1) first where first."jobId" = j.id`,
  );

  const { timezone } = configuration.settings;
  for (const [day, ofDay] of Map.groupBy(runs, ({ slot }) => dayOf(slot, timezone))) {
    const entries = ofDay.flatMap(({ job, usage }) =>
      usage ? { ...usage, ownerId: job.ownerId, jobId: job.id, name: job.name, runs: 1 } : [],
    );
    await addUsage(tables.sql, entries, day);
  }
}

export function rowOf({ id, job, slot, finishedAt, usage, ...run }: PastRun): NewRow<"Run"> {
  const { status, reason, output, error, checkOutput, transcript } = run;
  const startedAt = slot + 12;
  const wasMissed = reason === "missed";
  return {
    ...{ id, jobId: job.id, ownerId: job.ownerId, jobName: job.name, job: asJson(job) },
    ...{
      trigger: "schedule",
      status,
      reason,
      output,
      error,
      checkOutput,
      transcript: transcript && asJson(transcript),
      ...usage,
    },
    scheduledFor: new Date(slot),
    createdAt: new Date(slot),
    startedAt: wasMissed ? null : new Date(startedAt),
    finishedAt: new Date(finishedAt),
    attempts: usage && [{ startedAt, finishedAt, error: error ?? null, model: usage.model }],
    ...(wasMissed && { missedCount: 1, missedUntil: new Date(slot) }),
  };
}

/** With its instants as text. */
function asJson(value: object): NewRow<"Run">["job"] {
  return JSON.parse(JSON.stringify(value)) as NewRow<"Run">["job"];
}

async function writePostings(
  { prisma, sql }: Tables,
  runs: PastRun[],
  configuration: Configuration,
): Promise<void> {
  const messages: NewRow<"Message">[] = [];
  const deliveries: NewRow<"Delivery">[] = [];
  for (const run of runs) {
    const { message, delivery } = postingFor(run, configuration) ?? {};
    const at = new Date(run.finishedAt);
    const sent = { status: "delivered", parts: 1, partsSent: 1, nextAttemptAt: at, deliveredAt: at } as const;
    if (message) messages.push({ ...message, createdAt: at });
    if (delivery) deliveries.push({ ...delivery, ...sent, id: newId(run.finishedAt), lineId: run.job.id });
  }
  await prisma.Message.createAndCount(messages);
  await prisma.Delivery.createAndCount(deliveries);
  await sql(
    `update conversations c set "lastMessageAt" = latest.at, unread = (latest.at > now() - interval '6 h')::int
     from (select "conversationId", max("createdAt") as at from messages group by 1) latest
     where latest."conversationId" = c.id`,
  );
}

/** Trouble that has passed is marked as read. */
async function writeAlerts({ sql }: Tables, runs: PastRun[]): Promise<void> {
  const troubled = new Set<string>();
  for (const run of runs) {
    const alert = alertFor(run);
    if (alert) {
      await raiseAlerts(sql, [alert], run.finishedAt);
      troubled.add(run.job.id);
    } else if (wentWell(run) && troubled.delete(run.job.id)) await closeStreaks(sql, [run.job.id]);
  }
  await sql(`update alerts set "tellAt" = null, "readAt" = case when not open then now() end`);
}

import { closeStreaks, raiseAlerts, type NewAlert } from "@/lib/alerts/alerts.sql";
import { counted } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import { postMessages, type NewMessage } from "@/lib/conversations/messages.sql";
import { markAsWakeUps } from "@/lib/conversations/wake-ups.sql";
import type { Sql } from "@/lib/db/database";
import { chosenChannel } from "@/lib/delivery/chosen-channel";
import { addDeliveries, type NewDelivery } from "@/lib/delivery/outbox.sql";
import { holdOneShots, removeSpentOneShots } from "@/lib/jobs/one-shots.sql";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { NOBODY } from "@/lib/policy/actor";
import { sharedCapAlerts } from "@/lib/usage/alerts.sql";
import { countEndings } from "./count";
import { alertFor, fixedCharsOf, messageFor, wentWell, type Ending } from "./ending";
import { sequelOf } from "./triggers/follow";
import { receiveTriggers } from "./triggers/receive";

const LACK_OF_A_RIGHT: Ending["reason"][] = ["no-grant", "not-allowed", "plugin-off"];

/**
 * All that follows from runs finishing. It belongs in the transaction that finishes them, so that a result
 * is never stored without being on its way. The caller holds the slot locks of the one-shots and
 * counted jobs among them.
 */
export async function publish(
  sql: Sql,
  endings: Ending[],
  configuration: Configuration,
  now: number,
): Promise<void> {
  const messages: NewMessage[] = [];
  const deliveries: NewDelivery[] = [];
  for (const ending of endings) {
    const posting = postingFor(ending, configuration);
    if (posting) messages.push(posting.message);
    if (posting?.delivery) deliveries.push(posting.delivery);
  }
  const alerts = endings.flatMap((ending) => alertsFor(ending, configuration));
  const [sequel, recovered] = await Promise.all([
    sequelOf(sql, endings),
    recoveries(sql, endings.filter(wentWell)),
    postMessages(sql, messages, now),
    addDeliveries(sql, deliveries, now),
  ]);
  await markAsWakeUps(
    sql,
    endings.filter(({ job }) => isWakeUp(job)).map(({ id }) => id),
  );
  await raiseAlerts(
    sql,
    alerts.map((alert) => ({ ...alert, body: configuration.seenBy(alert.ownerId).mask(alert.body) })),
    now,
  );
  await raiseAlerts(sql, recovered, now);
  await countEndings(sql, endings, now);
  await receiveTriggers(sql, sequel.jobIds, sequel.triggers, { configuration, now });

  const refused = endings.filter(({ job, reason }) => job.oneShot && LACK_OF_A_RIGHT.includes(reason));
  await holdOneShots(
    sql,
    refused.map(({ job }) => job.id),
  );
  const spent = endings.filter((ending) => ending.job.oneShot && hadItsRun(ending));
  await removeSpentOneShots(
    sql,
    spent.map(({ job }) => job.id),
  );
}

/** What goes to the job's conversation, and on to a channel. */
export function postingFor(
  ending: Ending,
  configuration: Configuration,
): { message: NewMessage; delivery?: NewDelivery } | null {
  const said = messageFor(ending, configuration.settings.timezone);
  if (!said) return null;
  const { id, job } = ending;
  const text = said.kind === "failure" ? configuration.seenBy(job.ownerId).mask(said.text) : said.text;
  const message = { id, conversationId: job.conversationId, kind: said.kind, text };
  const channelId = job.routeChannelId ?? forwardingOf(job.ownerId, configuration);
  if (!channelId) return { message };
  const title = job.plain ? null : job.name;
  return {
    message,
    delivery: {
      runId: id,
      jobId: job.id,
      ownerId: job.ownerId,
      channelId,
      title,
      text,
      fixedChars: fixedCharsOf(ending, text),
    },
  };
}

function alertsFor(ending: Ending, configuration: Configuration): NewAlert | NewAlert[] {
  const { cap, unpriced } = ending.spentCap ?? {};
  const isShared = !unpriced && (cap?.of === "account" || cap?.of === "instance");
  return isShared ? sharedCapAlerts(cap, ending, configuration) : (alertFor(ending) ?? []);
}

function forwardingOf(ownerId: string, configuration: Configuration): string | undefined {
  return ownerId === NOBODY ? undefined : chosenChannel(configuration, ownerId, "forwardChannelId")?.id;
}

function hadItsRun({ status, reason }: Ending): boolean {
  return status === "skipped" ? reason === "nothing-new" || reason === "budget" : reason !== "invalid";
}

async function recoveries(sql: Sql, successes: Ending[]): Promise<NewAlert[]> {
  const subjects = new Map<string, { name: string; runId: string | null }>();
  for (const { id, job, provider } of successes) {
    subjects.set(job.id, { name: job.name, runId: id });
    // A provider's streak may be another person's, who must not learn of this run.
    if (provider) subjects.set(provider.id, { name: provider.name, runId: null });
  }
  const closed = await closeStreaks(sql, [...subjects.keys()]);
  return closed.flatMap(({ ownerId, subjectId, kind, count }) => {
    const subject = subjects.get(subjectId);
    // Missed slots end with the downtime that caused them, which is no news.
    if (!subject || kind === "missed") return [];
    const title = `“${subject.name}” works again`;
    const body = `It ran well after ${counted(count, "run")} that did not.`;
    return { ownerId, subjectId, kind: "recovered", title, body, runId: subject.runId, open: false };
  });
}

import { announceRecovery } from "@/lib/alerts/alerts.sql";
import type { Channel } from "@/lib/channels/channel";
import { isFailing, recordHealth } from "@/lib/channels/health.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import { lockNamed, type Sql } from "@/lib/db/database";
import { enqueue } from "@/lib/db/tasks.sql";
import { stateAfterSend } from "./after-send";
import { abandonedSends, nextRetry, recordSends, type SentDelivery } from "./claim.sql";
import { wakeChannels } from "./outbox.sql";
import { alertUndelivered, parkOverflow } from "./park.sql";

// One failed send is usually a blip; by the third, a quarter of a minute has passed.
const FAILURES_BEFORE_ALERT = 3;

export function lockChannel(sql: Sql, channelId: string): Promise<void> {
  return lockNamed(sql, `channel ${channelId}`);
}

/** Stores how sends went, and keeps the channel's health and alerts in step. */
export async function settleSends(
  sql: Sql,
  channelId: string,
  channel: Channel | undefined,
  sends: SentDelivery[],
  now: number,
): Promise<void> {
  const recorded = await recordSends(sql, sends, now);
  if (!channel) return;
  const tried = recorded.filter(({ status, error }) => status === "delivered" || error !== null);

  const news = {
    subjectId: channelId,
    title: `Results reach ${channel.name} again`,
    body: "Any that were parked meanwhile wait under Channels for Resend.",
  };
  // One person who has blocked the bot says nothing of its own chat, nor does one who hears from it.
  const latest = tried.findLast(({ to }) => to === null);
  const changed = latest && (await recordHealth(sql, channelId, latest.error));
  if (changed && latest.status === "delivered") await announceRecovery(sql, news, now);
  const reached = tried.flatMap(({ to, status, ownerId }) =>
    to !== null && status === "delivered" ? ownerId : [],
  );
  if (reached.length > 0 && !(await isFailing(sql, channelId)))
    await announceRecovery(sql, news, now, reached);
  const troubled = tried.filter(
    ({ status, failures }) =>
      status !== "delivered" && (status !== "pending" || failures === FAILURES_BEFORE_ALERT),
  );
  await alertUndelivered(sql, channel, troubled, now);
}

/** Bounds what waits on a failing channel and sets the task for its next retry, whose time it gives. */
export async function tendFailures(sql: Sql, channel: Channel, now: number): Promise<Date | null> {
  const retry = await nextRetry(sql, channel.id, now);
  if (!retry) return null;
  await alertUndelivered(sql, channel, await parkOverflow(sql, channel.id), now);
  if (retry.at)
    await enqueue(sql, [{ kind: "deliver", id: channel.id, key: `retry ${channel.id}`, runAt: retry.at }]);
  return retry.at;
}

/** A dead worker's sends may or may not have arrived, like any send that got no answer. */
export async function releaseAbandonedSends(
  sql: Sql,
  { channels }: Configuration,
  now: number,
): Promise<void> {
  const outcome = { kind: "unknown" as const, error: "Its worker died while sending it." };
  const byChannel = Map.groupBy(await abandonedSends(sql), ({ channelId }) => channelId);
  const channelIds = [...byChannel.keys()].sort();
  for (const channelId of channelIds) {
    const sends = (byChannel.get(channelId) ?? []).map((send) => ({
      ...send,
      ...stateAfterSend(send, { outcome, partsSent: send.partsSent }, now),
      nextAttemptAt: new Date(now),
    }));
    await lockChannel(sql, channelId);
    await settleSends(sql, channelId, channels.get(channelId), sends, now);
  }
  await wakeChannels(sql, channelIds);
}

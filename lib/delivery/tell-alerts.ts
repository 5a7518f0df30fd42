import {
  lockDueAlerts,
  ownersToldOften,
  recordTellings,
  type DueAlert,
  type Telling,
} from "@/lib/alerts/telling.sql";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { messagesFor, type Told } from "./alert-message";
import { AlertRoutes } from "./alert-routes";
import { addDeliveries } from "./outbox.sql";

const REMIND_AFTER_MS = 86_400_000;

// Long enough for a first send to have timed out, which takes a mail a minute.
const FOLLOW_UP_MS = 75_000;

// An outage may trouble its jobs one by one. Past so many messages in an hour, alerts gather between sends.
const HOUR_MS = 3_600_000;
const MOST_AN_HOUR = 10;
const GATHER_MS = 300_000;

interface Step {
  telling: Telling;
  channelIds: string[];
}

/**
 * Sends the alerts that are due to their owners' channels, and says whether there were any. The outbox rows
 * commit with the note that they were sent, so an alert goes out once however many workers look.
 */
export function tellAlerts(
  { database, configuration, clock }: Pick<WorkerContext, "database" | "configuration" | "clock">,
  publicUrl: string,
): Promise<boolean> {
  return database.transaction(async (sql) => {
    const due = await lockDueAlerts(sql);
    if (due.length === 0) return false;
    const routes = await AlertRoutes.read(sql, await configuration.current(sql));
    const now = clock.now();
    const flooded = await ownersToldOften(sql, MOST_AN_HOUR, now - HOUR_MS);
    const steps = due.map((alert) => ({
      alert,
      ...((flooded.has(alert.ownerId) && gathering(alert, now)) || stepFor(alert, routes, now)),
    }));
    const sends = steps.flatMap(({ alert, telling, channelIds }) =>
      channelIds.map((channelId) => ({ alert, reminder: telling.reminded, channelId })),
    );
    const deliveries = [
      ...Map.groupBy(sends, ({ alert, channelId }) => alert.ownerId + channelId).values(),
    ].flatMap((together) => {
      const { alert, channelId } = together[0] as Told & { channelId: string };
      return messagesFor(together, publicUrl).map((content) => ({
        ...content,
        ownerId: alert.ownerId,
        isAlert: true,
        channelId,
      }));
    });
    await recordTellings(
      sql,
      steps.map(({ telling }) => telling),
    );
    await addDeliveries(sql, deliveries, now);
    return true;
  });
}

/** Puts an alert off until the next five minutes are full. A request for approval has a deadline, and goes now. */
function gathering({ id, kind, tellAt, toldAt, toldOn }: DueAlert, now: number): Step | null {
  const until = Math.ceil(tellAt.getTime() / GATHER_MS) * GATHER_MS;
  if (until <= now || kind === "approval") return null;
  return { channelIds: [], telling: { id, toldAt, toldOn, tellAt: new Date(until), reminded: false } };
}

function stepFor(alert: DueAlert, routes: AlertRoutes, now: number): Step {
  const { id, toldAt, toldOn, lasts } = alert;
  function sendTo(channelIds: string[], told: Date, reminded: boolean): Step {
    // The last is followed up, since it may break with this very alert.
    const last = channelIds.at(-1) ?? null;
    const reminder = lasts ? new Date(told.getTime() + REMIND_AFTER_MS) : null;
    const tellAt = last ? new Date(now + FOLLOW_UP_MS) : reminder;
    return { channelIds, telling: { id, toldAt: told, toldOn: last, tellAt, reminded } };
  }
  if (alert.needless) return sendTo([], toldAt ?? new Date(now), false);
  if (!toldAt || (!toldOn && lasts && now >= toldAt.getTime() + REMIND_AFTER_MS))
    return sendTo(routes.for(alert), new Date(now), toldAt !== null);
  return sendTo(toldOn && routes.isFailing(toldOn) ? routes.insteadOf(toldOn, alert) : [], toldAt, false);
}

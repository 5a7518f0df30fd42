import { lockDueAlerts, recordTellings, type DueAlert, type Telling } from "@/lib/alerts/telling.sql";
import { groupBy } from "@/lib/base/groups";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { messagesFor, type Told } from "./alert-message";
import { AlertRoutes } from "./alert-routes";
import { addDeliveries } from "./outbox.sql";

const REMIND_AFTER_MS = 86_400_000;

// Long enough for a first send to have timed out.
const FOLLOW_UP_MS = 30_000;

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
    const steps = due.map((alert) => ({ alert, ...stepFor(alert, routes, now) }));
    const sends = steps.flatMap(({ alert, telling, channelIds }) =>
      channelIds.map((channelId) => ({ alert, reminder: telling.reminded, channelId })),
    );
    const deliveries = [
      ...groupBy(sends, ({ alert, channelId }) => alert.ownerId + channelId).values(),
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

function stepFor(alert: DueAlert, routes: AlertRoutes, now: number): Step {
  const { id, toldAt, toldOn, lasts } = alert;
  const nextReminder = (after: number): Date | null => (lasts ? new Date(after + REMIND_AFTER_MS) : null);
  if (alert.needless)
    return { channelIds: [], telling: { id, toldAt, toldOn: null, tellAt: null, reminded: false } };
  const reminded = toldAt !== null;
  if (toldAt && (toldOn || !lasts || now < toldAt.getTime() + REMIND_AFTER_MS)) {
    // The channel may have broken with this very alert.
    const channelIds = toldOn && routes.isFailing(toldOn) ? routes.insteadOf(toldOn, alert) : [];
    return {
      channelIds,
      telling: { id, toldAt, toldOn: null, tellAt: nextReminder(toldAt.getTime()), reminded: false },
    };
  }
  const { channelIds, followUp } = routes.for(alert);
  const tellAt = followUp ? new Date(now + FOLLOW_UP_MS) : nextReminder(now);
  return { channelIds, telling: { id, toldAt: new Date(now), toldOn: followUp, tellAt, reminded } };
}

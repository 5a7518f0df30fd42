import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "@/lib/base/ids";
import { throughOutage } from "@/lib/db/outage";
import type { Provider } from "@/lib/models/provider";
import type { Means } from "./act";
import { admitGuest, removeGuest, renewGuest } from "./provider-guests.sql";
import { callWaitingRuns } from "./provider-places.sql";

const NEXT_LOOK_MS = 200;
const RENEW_MS = 3_000;

/** Does `work` in one of the provider's places. Null if `isWanted` said no before one came free. */
export async function asGuestOf<Result>(
  { id: providerId, maxConcurrent }: Provider,
  { database, configuration, log }: Pick<Means, "database" | "configuration" | "log">,
  isWanted: () => boolean | Promise<boolean>,
  work: () => Promise<Result>,
): Promise<Result | null> {
  if (maxConcurrent === null) return work();
  const guest = { id: newId(), providerId };
  const admit = (): Promise<boolean> => database.transaction((sql) => admitGuest(sql, guest, maxConcurrent));
  const renewal = setInterval(() => void renewGuest(database.sql, guest).catch(() => undefined), RENEW_MS);
  try {
    while (await isWanted()) {
      if (await throughOutage(log, admit)) return await work();
      await sleep(NEXT_LOOK_MS);
    }
    return null;
  } finally {
    clearInterval(renewal);
    // The answer does not wait out an outage for this: the lease and the sweep do the same.
    await database
      .transaction(async (sql) => {
        await removeGuest(sql, guest);
        await callWaitingRuns(sql, [providerId], (await configuration.current(sql)).providers);
      })
      .catch(() => undefined);
  }
}

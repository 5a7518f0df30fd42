import { setTimeout as sleep } from "node:timers/promises";
import { kindOf, type Channel } from "@/lib/channels/channel";
import type { Pace } from "@/lib/channels/kind";
import { moveChannel } from "@/lib/channels/move.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { askedWaitMs, type Attempt } from "./after-send";
import { recordProgress, type ClaimedDelivery } from "./claim.sql";
import { readdressWaiting } from "./outbox.sql";
import { holdTurns, takeTurn } from "./pace.sql";
import { senderFor, sendPart, type Sender } from "./send";

// A longer wait is spent in the outbox, where it holds no place.
const LONGEST_SLEEP_MS = 6000;

export interface Shift {
  worker: WorkerContext;
  /** No further part is begun. */
  draining: AbortSignal;
  /** The part under way is given up. */
  halted: AbortSignal;
}

/** Sends the parts that have yet to arrive, each in its turn, and stores how far it has come after each. */
export async function deliver(
  shift: Shift,
  channel: Channel,
  configuration: Configuration,
  delivery: ClaimedDelivery,
): Promise<Attempt> {
  const { database, log } = shift.worker;
  let { partsSent } = delivery;
  const found = senderFor(channel, delivery.to, configuration);
  if (typeof found === "string") return { outcome: { kind: "permanent", error: found }, partsSent };

  let sender = found;
  const kind = kindOf(sender.channel);
  const parts = await kind.render(delivery);
  const ended = (outcome: Attempt["outcome"]): Attempt => ({ outcome, partsSent, parts: parts.length });

  for (let part = parts[partsSent]; part; part = parts[partsSent]) {
    const paces = kind.paces?.(sender.channel.config, sender.to) ?? [];
    const waitMs = paces.length > 0 ? await awaitTurn(shift, paces) : null;
    if (waitMs !== null) return ended({ kind: "deferred", waitMs });

    const outcome = await sendPart(sender, configuration, shift.halted, delivery, part);
    if (outcome.kind === "permanent" && outcome.movedTo && sender === found) {
      sender = await follow(shift.worker, sender, outcome.movedTo);
      continue;
    }
    const [pace, askedMs] = [paces[0], askedWaitMs(outcome)];
    if (pace && askedMs > 0) await throughOutage(log, () => holdTurns(database.sql, pace, askedMs));
    if (outcome.kind !== "sent") return ended(outcome);

    if (++partsSent === parts.length) break;
    const held = await throughOutage(log, () =>
      recordProgress(database.sql, delivery, partsSent, parts.length),
    );
    if (!held) return ended({ kind: "deferred", waitMs: 0 });
  }
  return ended({ kind: "sent" });
}

/** Null once it may send; else how long the delivery should wait in the outbox. */
async function awaitTurn({ worker, draining }: Shift, paces: Pace[]): Promise<number | null> {
  for (const pace of paces) {
    for (;;) {
      if (draining.aborted) return 0;
      const waitMs = await throughOutage(worker.log, () => takeTurn(worker.database.sql, pace));
      if (waitMs === 0) break;
      if (waitMs > LONGEST_SLEEP_MS) return waitMs;
      await sleep(waitMs, undefined, { signal: draining }).catch(() => undefined);
    }
  }
  return null;
}

/** A Telegram group that becomes a supergroup is the same people under a new id. */
async function follow(
  { database, vault, log }: WorkerContext,
  { channel, to }: Sender,
  movedTo: string,
): Promise<Sender> {
  await throughOutage(log, () =>
    to === null
      ? moveChannel(database.sql, vault, channel.id, channel.config, movedTo)
      : readdressWaiting(database.sql, channel.id, to, movedTo),
  );
  return { channel, to: movedTo };
}

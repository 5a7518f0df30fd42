import type { Log } from "@/lib/base/log";
import { batched } from "@/lib/db/batcher";
import { databaseNow } from "@/lib/db/clock";
import { lockNamed, type Database } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import { allowanceFor, sumOf, type Allowance, type Balance, type PlannedCall } from "./allowance";
import type { Cap } from "./caps";
import { dayOf, monthOf } from "./day";
import { EVERYONE } from "./definitions";
import { addUsage, type UsageEntry } from "./record.sql";
import {
  addReservations,
  forfeitReservations,
  readBalances,
  removeReservations,
  renewReservations,
  type Reservation,
} from "./reservations.sql";

const RENEW_MS = 5_000;

export interface Request {
  id: string;
  call: PlannedCall;
  /** Monthly ones only. */
  caps: Cap[];
  zone: string;
  /** What the call counts as if it never reports. */
  assumed: (longestReply: number) => UsageEntry;
}

interface Settlement {
  id: string;
  zone: string;
  /** Null if the call used nothing. */
  entry: UsageEntry | null;
}

// Who decides, and what each failure does:
// - Reservations are made under one lock, a batch at a time, so every process judges by the same balances.
// - Settling turns a reservation into usage in one transaction, and needs no lock.
// - A process renews its reservations. One that it has stopped renewing may have been paid for, so the next
//   process to reserve, or else a worker's chore, counts it as used in full. If its holder comes back after all,
//   it is not counted again.
export class Ledger {
  readonly reserve = batched((requests: Request[]) =>
    throughOutage(this.log, () => this.reserveAll(requests)),
  );
  readonly settle = batched((calls: Settlement[]) => throughOutage(this.log, () => this.settleAll(calls)));
  private readonly open = new Set<string>();
  private renewing: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  private async reserveAll(requests: Request[]): Promise<Allowance[]> {
    const { zone } = requests[0] as Request;
    const caps = [...new Map(requests.flatMap(({ caps }) => caps).map((cap) => [cap.id, cap])).values()];
    const made: Reservation[] = [];
    const allowances = await this.database.transaction(async (sql) => {
      const [, , forfeited, now] = await Promise.all([
        lockNamed(sql, "budgets"),
        // They are there already if the answer to a commit was lost.
        removeReservations(
          sql,
          requests.map(({ id }) => id),
        ),
        forfeitReservations(sql),
        databaseNow(sql),
      ]);
      await addUsage(sql, forfeited, dayOf(now, zone));
      const read = await readBalances(sql, caps, monthOf(now, zone));
      const balances = new Map(read.map((balance) => [balance.cap.id, balance]));

      const answers = requests.map(({ id, call, caps, assumed }) => {
        const own = caps.map((cap) => ({ ...(balances.get(cap.id) as Balance), cap }));
        const allowance = allowanceFor(call, own);
        if (allowance.kind !== "granted") return allowance;
        const entry = assumed(allowance.longestReply);
        const capIds = [...new Set([entry.jobId, entry.ownerId, EVERYONE])];
        for (const balance of capIds.flatMap((capId) => balances.get(capId) ?? []))
          balance.reserved = sumOf(balance.reserved, allowance.most);
        made.push({ id, capIds, entry, ...allowance.most });
        return allowance;
      });
      await addReservations(sql, made);
      return answers;
    });
    for (const { id } of made) this.open.add(id);
    if (this.open.size > 0) this.renewing ??= setInterval(() => this.renew(), RENEW_MS).unref();
    return allowances;
  }

  private async settleAll(calls: Settlement[]): Promise<void[]> {
    const ids = calls.map(({ id }) => id);
    // Even if this fails for good, they are then forfeited, and nobody waits for them for ever.
    for (const id of ids) this.open.delete(id);
    await this.database.transaction(async (sql) => {
      const [removed, now] = await Promise.all([removeReservations(sql, ids), databaseNow(sql)]);
      const entries = calls.flatMap(({ id, entry }) => (removed.has(id) && entry) || []);
      await addUsage(sql, entries, dayOf(now, (calls[0] as Settlement).zone));
    });
    return [];
  }

  private renew(): void {
    if (this.open.size > 0)
      return void renewReservations(this.database.sql, [...this.open]).catch(() => undefined);
    clearInterval(this.renewing);
    this.renewing = undefined;
  }
}

const ledgers = new WeakMap<Database, Ledger>();

/** One for each process, so that the calls of all its runs and chats are batched together. */
export function ledgerOf({ database, log }: { database: Database; log: Log }): Ledger {
  if (!ledgers.has(database)) ledgers.set(database, new Ledger(database, log));
  return ledgers.get(database) as Ledger;
}

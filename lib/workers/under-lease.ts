import type { Sql } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import type { WorkerContext } from "./worker-context";

/** A transaction in which the worker takes on work. It is repeated through an outage, so it must be idempotent. */
export function underLease<Result>(
  worker: WorkerContext,
  write: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  return throughOutage(worker.log, async () => {
    await worker.holdsLease();
    return worker.database.transaction(write);
  });
}

import type { Log } from "@/lib/base/log";
import type { ConfigurationSource } from "@/lib/configuration/configuration";
import type { Clock } from "@/lib/db/clock";
import type { Database } from "@/lib/db/database";
import type { TaskKind } from "@/lib/db/tasks.sql";
import type { Vault } from "@/lib/secrets/vault";

/** What a worker process lends to the code that runs and delivers. */
export interface WorkerContext {
  workerId: string;
  database: Database;
  configuration: ConfigurationSource;
  vault: Vault;
  clock: Clock;
  log: Log;
  /** Resolves once the worker's heartbeat is recent, so that what it takes on is not rescued from it. */
  holdsLease(): Promise<void>;
  /** The queue finds a delayed task only when it looks; this makes it look at the right time. */
  wakeAt(kind: TaskKind, at: number): void;
}

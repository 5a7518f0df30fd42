import { prepareEmbeddedPostgres } from "@/cli/postgres/embedded";
import { type Addresses, announce } from "@/cli/roles/announce";
import { ensureBubblewrap } from "@/cli/system/bubblewrap";
import { requireFreePort } from "@/cli/system/port";
import { stopRequested } from "@/cli/system/signals";
import { removeAbandonedScratch } from "@/lib/backup/scratch";
import { ensureDataFolder } from "@/lib/runtime/data-folder";
import { readVariables } from "@/lib/runtime/variables";
import { startChild } from "./child";
import { lockDataFolder } from "./folder-lock";
import { Supervisor } from "./supervisor";

interface Hooks {
  /** Given for `npm run dev`, which runs from source. It receives the way to reload the worker. */
  watchSources?: (reloadWorker: () => void) => void;
  /** In place of announcing the addresses. If it fails, everything stops. */
  onReady?: (addresses: Addresses) => void | Promise<void>;
}

/** Runs the database, the web server and a worker, and resolves when a signal has stopped them all. */
export async function launch(hooks: Hooks = {}): Promise<void> {
  const { home, host, port, databaseUrl } = readVariables();
  ensureDataFolder(home);
  const unlock = lockDataFolder(home);
  try {
    removeAbandonedScratch(home);
    await requireFreePort(host, port);
    const postgres = databaseUrl ? null : await prepareEmbeddedPostgres(home);
    await ensureBubblewrap();
    await runServices(postgres && new Supervisor("database", postgres.start), hooks);
  } finally {
    unlock();
  }
}

async function runServices(
  database: Supervisor | null,
  { watchSources, onReady = announce }: Hooks,
): Promise<void> {
  const development = watchSources !== undefined;
  let addresses: Addresses | undefined;
  const web = new Supervisor("web server", () =>
    startChild("web", { development, onAddresses: (reported) => (addresses = reported) }),
  );
  const worker = new Supervisor("worker", () => startChild("worker", { development }));

  async function start(): Promise<void> {
    await database?.start();
    // The children migrate, so the launcher never loads the application.
    await Promise.all([web.start(), worker.start()]);
    if (addresses) await onReady(addresses);
    watchSources?.(() => worker.dismiss());
  }

  async function stopChildren(): Promise<void> {
    await Promise.all([web.stop(), worker.stop()]);
  }

  const stop = stopRequested(() => void stopChildren());
  try {
    await Promise.race([start(), stop]);
    await stop;
    console.error("Stopping. Runs in progress get a moment to finish; press Ctrl-C again to hurry.");
  } finally {
    await stopChildren();
    await database?.stop();
  }
}

import { findHolder, lockDataFolder } from "@/cli/launcher/folder-lock";
import { prepareEmbeddedPostgres } from "@/cli/postgres/embedded";
import { reachDatabase } from "@/cli/roles/reach-instance";
import { findEmbeddedDatabase } from "@/lib/runtime/environment";
import type { Variables } from "@/lib/runtime/variables";

/** Lends the instance's database. An embedded one that is not running is started just for that. */
export async function withDatabase<Result>(
  { home, databaseUrl }: Variables,
  work: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  const running = databaseUrl ?? (findHolder(home) ? findEmbeddedDatabase(home) : null);
  if (running) {
    await reachDatabase(running);
    return work(running);
  }
  const unlock = lockDataFolder(home);
  try {
    const postgres = await prepareEmbeddedPostgres(home);
    const server = await postgres.start();
    try {
      await server.ready;
      return await work(postgres.url);
    } finally {
      server.stop();
      await server.ended;
    }
  } finally {
    unlock();
  }
}

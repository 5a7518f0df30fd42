import { randomBytes, randomInt } from "node:crypto";
import getPort from "get-port";
import type { Service } from "@/cli/system/service";
import {
  embeddedDatabaseUrl,
  readEmbeddedDatabase,
  recordEmbeddedDatabase,
} from "@/lib/runtime/embedded-database";
import { hasEmbeddedCluster, locateCluster } from "./cluster";
import { configure } from "./configure";
import { initialise, setPassword } from "./initialise";
import { clearLeftover } from "./leftover";
import { startServer } from "./server";

export interface EmbeddedPostgres {
  url: string;
  /** May be called again after the server has ended. The address stays the same. */
  start: () => Promise<Service>;
}

/** Readies the private PostgreSQL of a data folder. The caller must be the only one using that folder. */
export async function prepareEmbeddedPostgres(home: string): Promise<EmbeddedPostgres> {
  const cluster = await locateCluster(home);
  await clearLeftover(cluster);

  const isNew = !hasEmbeddedCluster(home);
  const recorded = readEmbeddedDatabase(home);
  if (isNew) await initialise(cluster);
  configure(cluster);

  const password = recorded?.password ?? randomBytes(24).toString("hex");
  if (isNew || !recorded) await setPassword(cluster, password);

  const port = await choosePort(recorded?.port);
  if (port !== recorded?.port) recordEmbeddedDatabase(home, { port, password });
  return { url: embeddedDatabaseUrl({ port, password }), start: () => startServer(cluster, port) };
}

/**
 * The last port if it is free, so that a separate `belfry worker` finds the database again.
 * Else one below the range that the system gives to outgoing connections, which could take it during a restart.
 */
function choosePort(last: number | undefined): Promise<number> {
  const others = Array.from({ length: 20 }, () => randomInt(20_000, 32_000));
  return getPort({ host: "127.0.0.1", port: last ? [last, ...others] : others });
}

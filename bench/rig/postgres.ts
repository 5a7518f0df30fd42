import { readFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { prepareEmbeddedPostgres } from "@/cli/postgres/embedded";
import type { Service } from "@/cli/system/service";
import { one, sqlOn, type Sql } from "@/lib/db/database";
import { makeScratchFolder } from "./folder";
import { releaseLater } from "./lifetime";

export interface Postgres {
  url: string;
  pid: number;
  /** On one connection, so a transaction may span calls. */
  sql: Sql;
}

/** A cluster as `belfry start` sets it up, which also records when each transaction commits. */
export async function startPostgres(folder?: string): Promise<Postgres> {
  const home = folder ?? (await makeScratchFolder());
  const { url, start } = await prepareEmbeddedPostgres(home);

  const first = await boot(start);
  const setUp = await connect(url);
  await setUp.query("alter system set track_commit_timestamp = on");
  await setUp.end();
  await stop(first);

  await boot(start);
  const client = await connect(url);
  releaseLater(() => client.end());
  const sql = sqlOn(client);
  await requireDurability(sql);
  const pid = parseInt(readFileSync(path.join(home, "postgres", "data", "postmaster.pid"), "utf8"));
  return { url, pid, sql };
}

/** Does what autovacuum and the checkpointer would have done between two real slots. */
export async function tidy({ sql }: Postgres): Promise<void> {
  const used = await sql<{ name: string }>(
    "select relid::regclass::text as name from pg_stat_user_tables where pg_relation_size(relid) > 0",
  );
  if (used.length > 0) await sql(`vacuum (analyze) ${used.map(({ name }) => name).join(", ")}`);
  await sql("checkpoint");
}

/** SQL for an instant in epoch milliseconds. */
export function epochMs(instant: string): string {
  return `(extract(epoch from ${instant}) * 1000)::float8`;
}

/** SQL for when PostgreSQL committed the last of these tables' rows. */
export function committedAt(...tables: string[]): string {
  return epochMs(`greatest(${tables.map((table) => `pg_xact_commit_timestamp(${table}.xmin)`).join(", ")})`);
}

async function boot(start: () => Promise<Service>): Promise<Service> {
  const server = await start();
  releaseLater(() => stop(server));
  await server.ready;
  return server;
}

async function stop(server: Service): Promise<void> {
  server.stop();
  await server.ended;
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, application_name: "benchmark" });
  // A broken connection fails the next query; unheard, its event would skip the clean-up.
  client.on("error", () => undefined);
  await client.connect();
  return client;
}

async function requireDurability(sql: Sql): Promise<void> {
  const { durable } = await one(
    sql<{ durable: boolean }>(
      "select current_setting('fsync') = 'on' and current_setting('synchronous_commit') = 'on' as durable",
    ),
  );
  if (!durable) throw new Error("PostgreSQL must run with fsync and synchronous_commit on.");
}

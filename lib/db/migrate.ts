import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { runMigrations as migrateQueue } from "graphile-worker";
import type pg from "pg";
import { packageRoot } from "@/lib/base/package-root";
import { messageOf, Problem } from "@/lib/base/problem";
import { withConnection } from "./connection";
import { queueOf, TASK_KINDS } from "./tasks.sql";

/** The key that Prisma's own tools lock, so that they and Belfry exclude each other. */
const MIGRATION_LOCK = 72707369;

const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

interface MigrateOptions {
  folder?: string;
  /** Applies just these, which gives the tables of the version that had them. */
  only?: string[];
  /** Called before a database that is in use is changed, while every other process waits. */
  beforeUpgrade?: (lastApplied: string) => Promise<void>;
}

/** Brings Belfry's tables and the queue's up to date. Any number of processes may call it at once. */
export function migrate(databaseUrl: string, options: MigrateOptions = {}): Promise<void> {
  const { folder = path.join(packageRoot(), "prisma", "migrations"), only, beforeUpgrade } = options;
  return withConnection(databaseUrl, async (client) => {
    await client.query("SELECT pg_advisory_lock($1)", [MIGRATION_LOCK]);
    const known = await knownMigrations(folder, only);
    const applied = await appliedMigrations(client);
    refuseUnknown(applied, known);
    const pending = (only ?? known).filter((name) => !applied.includes(name)).sort();

    const lastApplied = applied.at(-1);
    if (lastApplied && pending.length > 0) await beforeUpgrade?.(lastApplied);
    await Promise.all(
      TASK_KINDS.map((kind) => migrateQueue({ connectionString: databaseUrl, schema: queueOf(kind) })),
    );
    for (const name of pending) await apply(client, folder, name);
  });
}

async function knownMigrations(folder: string, needed: string[] = []): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const known = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  refuseUnknown(needed, known);
  return known;
}

async function appliedMigrations(client: pg.Client): Promise<string[]> {
  await client.query(CREATE_HISTORY);
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  return rows.map((row) => row.name).sort();
}

function refuseUnknown(names: string[], known: string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (!unknown) return;
  throw new Problem(
    "conflict",
    `The database is newer than this version of Belfry: it has the migration ${unknown}. Upgrade Belfry.`,
  );
}

async function apply(client: pg.Client, folder: string, name: string): Promise<void> {
  const sql = await readFile(path.join(folder, name, "migration.sql"), "utf8");
  try {
    await client.query("BEGIN");
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
    );
    await client.query("COMMIT");
  } catch (cause) {
    throw new Error(`The migration ${name} failed and changed nothing: ${messageOf(cause)}`, { cause });
  }
}

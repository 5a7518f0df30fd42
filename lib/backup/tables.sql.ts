import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom, to as copyTo } from "pg-copy-streams";
import { one, sqlOn, type Sql } from "@/lib/db/database";
import { tableFile, type Manifest, type Progress } from "./manifest";

// Rows are copied, and the schema is left to the migrations. So a backup needs no pg_dump of a matching version,
// and opens on any PostgreSQL. The queues are left out, since the sweep makes their tasks again.

const quoted = pg.escapeIdentifier;

function tablesIn(sql: Sql): Promise<{ name: string; columns: string[] }[]> {
  return sql(
    `select relname as name, array(
         select attname::text from pg_attribute
         where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns
     from pg_class c
     where relkind = 'r' and relnamespace = current_schema()::regnamespace and relname ~ '^\\w+$'
       and relname not in ('_prisma_migrations', 'workers') order by relname`,
  );
}

function withColumns({ name, columns }: { name: string; columns: string[] }): string {
  return `${quoted(name)} (${columns.map(quoted).join(", ")})`;
}

/** Writes every table as of one instant, and holds up no other statement. */
export async function copyTablesOut(client: pg.Client, folder: string, tell: Progress): Promise<Manifest> {
  const sql = sqlOn(client);
  await sql("begin isolation level repeatable read read only");
  await sql("set local datestyle = iso");
  const found = await tablesIn(sql);
  if (!found.some(({ name }) => name === "instance")) throw new Error("This database holds no Belfry data.");
  // Keeps a migration from changing a table under the copy.
  await sql(`lock table ${found.map(({ name }) => quoted(name)).join(", ")} in access share mode`);

  const tables: Manifest["tables"] = [];
  for (const table of found) {
    tell(`Copying ${table.name}`);
    const rows = client.query(copyTo(`copy ${withColumns(table)} to stdout`));
    await pipeline(rows, createWriteStream(tableFile(folder, table.name)));
    tables.push({ ...table, rows: rows.rowCount });
  }
  const { takenAt, migrations } = await one(
    sql<{ takenAt: Date; migrations: string[] }>(
      `select now() as "takenAt",
         array(select migration_name::text from _prisma_migrations where finished_at is not null order by 1) as migrations`,
    ),
  );
  const sequences = await sql<Manifest["sequences"][number]>(
    `select sequencename as name, last_value::text as value from pg_sequences
     where schemaname = current_schema() and last_value is not null`,
  );
  await sql("commit");
  return { format: 1, takenAt: takenAt.toISOString(), migrations, tables, sequences };
}

/** Replaces the rows of every table, in the caller's transaction. A table that is not Belfry's is passed over. */
export async function copyTablesIn(
  client: pg.Client,
  folder: string,
  manifest: Manifest,
  tell: Progress,
): Promise<void> {
  const sql = sqlOn(client);
  const later = await sql("select true from _prisma_migrations where migration_name <> all($1)", [
    manifest.migrations,
  ]);
  if (later.length > 0)
    throw new Error(
      "This database has the tables of a later version than the backup's. Use a new, empty one.",
    );
  const names = (await tablesIn(sql)).map(({ name }) => name);
  // Checked once at the end, the keys need no order among the tables, and cost far less than row by row.
  const keys = await sql<{ table: string; name: string; definition: string }>(
    `select conrelid::regclass::text as table, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const key of keys) await sql(`alter table ${key.table} drop constraint ${key.name}`);
  for (const name of names)
    await sql(`alter table ${quoted(name)} disable trigger user; truncate ${quoted(name)}`);

  for (const table of manifest.tables.filter(({ name }) => names.includes(name))) {
    tell(`Restoring ${table.name}`);
    const rows = client.query(copyFrom(`copy ${withColumns(table)} from stdin`));
    await pipeline(createReadStream(tableFile(folder, table.name)), rows);
    if (rows.rowCount !== table.rows) throw new Error(`The backup is damaged: ${table.name} lacks rows.`);
  }

  for (const name of names)
    await sql(`alter table ${quoted(name)} enable trigger user; analyze ${quoted(name)}`);
  for (const key of keys) await sql(`alter table ${key.table} add constraint ${key.name} ${key.definition}`);
  for (const { name, value } of manifest.sequences) {
    await sql("select setval(to_regclass($1), $2::bigint)", [quoted(name), value]);
  }
}

/** False also for the bare tables that a failed restore leaves: a start stores its key's proof, and a restore its hold. */
export async function holdsBelfryData(sql: Sql): Promise<boolean> {
  if ((await sql("select true where to_regclass('instance') is not null")).length === 0) return false;
  const signs = await sql(
    `select true from instance where "keyProof" is not null or settings ? 'restoredAt' or exists (select from users)`,
  );
  return signs.length > 0;
}

import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createEmptyDatabase, type TestDatabase } from "@/e2e/support/database";
import { query } from "@/e2e/support/query";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { migrate } from "./migrate";

let database: TestDatabase;
let folder: string;

beforeEach(async () => {
  database = await createEmptyDatabase();
  folder = await makeTempFolder();
});

afterEach(async () => {
  await database.drop();
  await rm(folder, { recursive: true });
});

async function addMigration(name: string, sql: string): Promise<void> {
  await mkdir(path.join(folder, name), { recursive: true });
  await writeFile(path.join(folder, name, "migration.sql"), sql);
}

test("the project's migrations make Belfry's tables and the queue's", async () => {
  await migrate(database.url);

  const schemas = await query(
    database.url,
    "SELECT schemaname FROM pg_tables WHERE tablename !~ 'migrations'",
  );
  expect(schemas).toContainEqual({ schemaname: "public" });
  expect(schemas).toContainEqual({ schemaname: "queue_model" });
});

test("where pg_trgm cannot be created, they make all but its indexes", async () => {
  await query(database.url, "CREATE DOMAIN gtrgm AS int");
  await migrate(database.url);

  const indexes = await query(
    database.url,
    "SELECT indexname FROM pg_indexes WHERE indexname ~ '^jobs_by_(tri|short)'",
  );
  expect(indexes).toEqual([{ indexname: "jobs_by_short_gram" }]);
});

test("processes that start together apply each migration once, in order", async () => {
  await addMigration("2_fill", "INSERT INTO bells VALUES ('tenor')");
  await addMigration("1_create", "CREATE TABLE bells (name text)");

  await Promise.all(Array.from({ length: 5 }, () => migrate(database.url, { folder })));

  expect(await query(database.url, "SELECT name FROM bells")).toEqual([{ name: "tenor" }]);
});

test("a migration that fails changes nothing, and applies once it is mended", async () => {
  await addMigration("1_create", "CREATE TABLE bells (name text)");
  await addMigration("2_fill", "INSERT INTO bells VALUES ('tenor'); SELECT 1 / 0");
  await expect(migrate(database.url, { folder })).rejects.toThrow(/2_fill failed.*division by zero/);

  await addMigration("2_fill", "INSERT INTO bells VALUES ('treble')");
  await migrate(database.url, { folder });

  expect(await query(database.url, "SELECT name FROM bells")).toEqual([{ name: "treble" }]);
});

test("a database that is newer than the code is refused and left alone", async () => {
  await addMigration("2_future", "CREATE TABLE bells (name text)");
  await migrate(database.url, { folder });
  await rm(path.join(folder, "2_future"), { recursive: true });
  await addMigration("1_fill", "INSERT INTO bells VALUES ('tenor')");

  await expect(migrate(database.url, { folder })).rejects.toThrow(/newer than this version.*2_future/);
  expect(await query(database.url, "SELECT name FROM bells")).toEqual([]);
});

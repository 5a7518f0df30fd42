import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase } from "@/e2e/support/database";
import { query } from "@/e2e/support/query";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { SCHEMA } from "./contract";
import { diffSchemas } from "./schema-diff";

async function diffAfter(text: RegExp, replacement: string) {
  const folder = await makeTempFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const edited = path.join(folder, "schema.prisma");
  await writeFile(edited, (await readFile(SCHEMA, "utf8")).replace(text, replacement));
  return diffSchemas(SCHEMA, edited);
}

test("an edit of the schema gives SQL that a migrated database takes", async () => {
  const database = await createTestDatabase();
  onTestFinished(() => database.drop());

  await query(database.url, (await diffAfter(/poolIds +String\[\]/, "notes String?"))!);
  await expect(query(database.url, "select notes from workers")).resolves.toEqual([]);
  await expect(query(database.url, 'select "poolIds" from workers')).rejects.toThrow("does not exist");
});

test("a mistake in the schema is named with its line", async () => {
  await expect(diffAfter(/pid +Int/, "pid Nope")).rejects.toThrow(/schema\.prisma:\d+: .*"Nope"/);
});

import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { program } from "commander";
import { runMain } from "@/cli/run-main";
import { SCHEMA } from "./steps/contract";
import { diffSchemas } from "./steps/schema-diff";

/** The schema as of the last migration. Its ending keeps Prisma's tools from reading it as a second schema. */
const SNAPSHOT = "prisma/migrations/schema.snapshot";

async function main(name: string | undefined, { check }: { check?: boolean }): Promise<void> {
  const sql = await diffSchemas(SNAPSHOT, SCHEMA);

  if (check) {
    if (sql)
      throw new Error(
        `${SCHEMA} has changes with no migration. Run \`npm run migration -- NAME\`.\n\n${sql}`,
      );
    return;
  }
  if (!name || !/^[a-z0-9][a-z0-9_-]*$/.test(name)) {
    throw new Error("Name the migration in lower case, as in `npm run migration -- add_projects`.");
  }

  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/migration.sql`, sql ?? "");
  await copyFile(SCHEMA, SNAPSHOT);
  console.log(`Wrote ${folder}/migration.sql${sql ? "" : ", empty since the schema has not changed"}.`);
}

program
  .name("npm run migration --")
  .description(`Write a migration for the changes to ${SCHEMA}. Needs no database and no network.`)
  .argument("[name]", "what it does, such as add_projects")
  .option("--check", "write nothing, and fail if a migration is missing")
  .action(main);

await runMain(() => program.parseAsync());

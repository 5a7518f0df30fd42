import { APP_SPACE_ID, createControlStack, hasMigrations } from "@prisma/orm-framework/components/control";
import { defineConfig } from "@prisma/orm-postgres/config";
import { createPostgresControlClient } from "@prisma/orm-postgres/control";
import { emitContract } from "./contract";

/** Prisma takes every list to have a check against null elements, and some of ours have none. */
const DROP_OF_LIST_CHECK = /DROP CONSTRAINT(?= "\w+_elem_not_null_)/;

/** The SQL that turns the tables of one schema file into those of another, or null if they are the same. */
export async function diffSchemas(fromPath: string, toPath: string): Promise<string | null> {
  const config = defineConfig({ contract: toPath });
  const { family, target, adapter } = config;
  if (!hasMigrations(target)) throw new Error("Prisma's PostgreSQL target has no planner.");
  const stack = createControlStack(config);
  const frameworkComponents = [target, adapter];

  const [before, after] = await Promise.all([emitContract(fromPath), emitContract(toPath)]);
  const reader = family.create(stack);
  const fromContract = reader.deserializeContract(JSON.parse(before.contractJson));
  const planned = target.migrations.createPlanner(adapter.create(stack)).plan({
    fromContract,
    contract: reader.deserializeContract(JSON.parse(after.contractJson)),
    schema: target.migrations.contractToSchema(fromContract, frameworkComponents),
    origin: { storageHash: fromContract.storage.storageHash },
    // With "data" it would leave gaps for TypeScript to fill.
    policy: { allowedOperationClasses: ["additive", "widening", "destructive"] },
    frameworkComponents,
    statements: [],
    spaceId: APP_SPACE_ID,
    snapshotsImportPath: "",
  });
  if (planned.kind === "failure") {
    const advice = `Write this migration by hand, and copy ${toPath} to ${fromPath}.`;
    throw new Error([...planned.conflicts.map(({ summary }) => summary), advice].join("\n"));
  }

  const operations = await Array.fromAsync(planned.plan.operations);
  const statements = createPostgresControlClient().toOperationPreview(operations)?.statements ?? [];
  return (
    statements.map(({ text }) => `${text.replace(DROP_OF_LIST_CHECK, "$& IF EXISTS")};\n`).join("\n") || null
  );
}

import { defineConfig } from "@prisma/orm-postgres/config";
import { createPostgresControlClient } from "@prisma/orm-postgres/control";

export const SCHEMA = "prisma/schema.prisma";

/** What Prisma makes of a schema: the JSON that it runs by, and the types of that. */
export async function emitContract(
  schemaPath: string,
): Promise<{ contractJson: string; contractDts: string }> {
  const { contract } = defineConfig({ contract: schemaPath });
  const { source, output, typesModule } = contract ?? {};
  if (!source || !output || !typesModule) throw new Error(`Prisma has no reader for ${schemaPath}.`);

  const emitted = await createPostgresControlClient().emit({
    contractConfig: { source, output, typesModule },
  });
  if (emitted.ok) return emitted.value;
  const { summary, why, diagnostics } = emitted.failure;
  const faults = diagnostics?.diagnostics.map(
    ({ span, message }) => `${schemaPath}:${span?.start.line ?? 1}: ${message}`,
  );
  throw new Error([summary, ...(faults ?? [why])].join("\n"));
}

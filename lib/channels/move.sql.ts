import type { Sql } from "@/lib/db/database";
import type { Vault } from "@/lib/secrets/vault";

/** Stores the new id of a chat that the platform has renumbered, unless the channel was given another meanwhile. */
export async function moveChannel(
  sql: Sql,
  vault: Vault,
  id: string,
  from: unknown,
  to: string,
): Promise<void> {
  const [stored] = await sql<{ sealedConfig: string }>(`select "sealedConfig" from channels where id = $1`, [
    id,
  ]);
  if (!stored || vault.open(stored.sealedConfig) !== JSON.stringify(from)) return;
  await sql(`update channels set "sealedConfig" = $3 where id = $1 and "sealedConfig" = $2`, [
    id,
    stored.sealedConfig,
    vault.seal(JSON.stringify({ ...(from as object), chatId: to })),
  ]);
}

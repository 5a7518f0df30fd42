import { createInstanceOwner, hasInstanceOwner, setupToken } from "@/lib/accounts/instance-owner";
import { recordOnServer } from "@/lib/audit/audit.sql";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { openDatabase, type Sql } from "@/lib/db/database";
import { migrate } from "@/lib/db/migrate";
import { keyFits, WRONG_KEY } from "@/lib/secrets/key-proof.sql";
import { createVault, type Vault } from "@/lib/secrets/vault";
import { isEmbeddedDatabase } from "./embedded-database";
import type { Environment } from "./environment";

/** Makes the database ready for use. Any number of processes may do so at once. */
export async function prepareInstance(environment: Environment): Promise<{ setupUrl: string | null }> {
  const { databaseUrl, home } = environment;
  await migrate(databaseUrl, {
    // Someone's own server may be far larger than the data folder, and has its own backups.
    beforeUpgrade: async (lastApplied) => {
      if (!isEmbeddedDatabase(databaseUrl, home)) return;
      const { backUpBeforeMigrating } = await import("@/lib/backup/before-migrating");
      await backUpBeforeMigrating(databaseUrl, home, lastApplied);
    },
  });
  const vault = createVault(environment.secret);
  const database = openDatabase(databaseUrl, "belfry start", 1);
  const { pool, sql } = database;
  try {
    await refuseWrongKey(sql, vault);
    if (await hasInstanceOwner(sql)) return { setupUrl: null };
    if (!environment.owner) return { setupUrl: `${environment.publicUrl}/setup?token=${setupToken(vault)}` };
    const { owner } = environment;
    await database.transaction((inside) => createOwnerFromVariables(inside, owner));
    return { setupUrl: null };
  } finally {
    await pool.end();
  }
}

async function refuseWrongKey(sql: Sql, vault: Vault): Promise<void> {
  await sql(`update instance set "keyProof" = $1 where "keyProof" is null`, [vault.seal("belfry")]);
  if (!(await keyFits(sql, vault))) throw invalid("BELFRY_SECRET", WRONG_KEY);
}

async function createOwnerFromVariables(sql: Sql, owner: { email: string; password: string }): Promise<void> {
  const { passwordMinChars: least, passwordMaxChars: most } = LIMITS;
  if (owner.password.length < least || owner.password.length > most) {
    throw invalid("BELFRY_OWNER_PASSWORD", `BELFRY_OWNER_PASSWORD must have ${least} to ${most} characters.`);
  }
  const name = owner.email.replace(/@.*/, "");
  const id = await createInstanceOwner(sql, { ...owner, name });
  if (id) await recordOnServer(sql, "setup.createOwner", { id, name });
}

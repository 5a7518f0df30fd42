import { one, type Sql } from "@/lib/db/database";
import type { Vault } from "./vault";

export const WRONG_KEY =
  "This is not the secret key that the database was set up with. Set BELFRY_SECRET to that key: it is in the file “secret” in the first data folder, unless you chose it yourself.";

/** Any key fits a database that has yet to see one. */
export async function keyFits(sql: Sql, vault: Vault): Promise<boolean> {
  const { keyProof } = await one(sql<{ keyProof: string | null }>(`select "keyProof" from instance`));
  try {
    if (keyProof !== null) vault.open(keyProof);
    return true;
  } catch {
    return false;
  }
}

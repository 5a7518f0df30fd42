import { withConnection } from "@/lib/db/connection";
import { sqlOn } from "@/lib/db/database";
import { keyFits } from "@/lib/secrets/key-proof.sql";
import { createVault } from "@/lib/secrets/vault";

export function keyFitsAt(databaseUrl: string, secret: string): Promise<boolean> {
  return withConnection(databaseUrl, (client) => keyFits(sqlOn(client), createVault(secret)));
}

import { createHash } from "node:crypto";
import { newId } from "@/lib/base/ids";
import { randomToken } from "@/lib/base/random";
import type { Sql } from "@/lib/db/database";

export interface IssuedToken {
  id: string;
  name: string;
  prefix: string;
  createdAt: Date;
  /** Shown once: only its hash is stored. */
  token: string;
}

// A token is 256 random bits, so a fast hash is enough.
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function issueToken(sql: Sql, userId: string, name: string): Promise<IssuedToken> {
  const token = `belfry_${randomToken()}`;
  const issued = { id: newId(), name, prefix: token.slice(0, 11), createdAt: new Date(), token };
  await sql(
    `insert into tokens (id, "userId", name, prefix, hash, "createdAt") values ($1::uuid, $2::uuid, $3, $4, $5, $6)`,
    [issued.id, userId, name, issued.prefix, hashOf(token), issued.createdAt],
  );
  return issued;
}

/** The id of the token's account. Its use is noted once a minute at most, so that most calls write nothing. */
export async function holderOfToken(sql: Sql, token: string): Promise<string | null> {
  const [found] = await sql<{ id: string; userId: string; stale: boolean }>(
    `select id, "userId", coalesce("lastUsedAt" < now() - interval '1 minute', true) as stale
     from tokens where hash = $1`,
    [hashOf(token)],
  );
  if (found?.stale) await sql(`update tokens set "lastUsedAt" = now() where id = $1::uuid`, [found.id]);
  return found?.userId ?? null;
}

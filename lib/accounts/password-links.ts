import { randomToken } from "@/lib/base/random";
import type { Sql } from "@/lib/db/database";
import { hashOf } from "./tokens";

export const INVITATION_HOURS = 7 * 24;

export const RESET_HOURS = 1;

/** Replaces the account's earlier link. Only its hash is stored. */
export async function issuePasswordLink(
  sql: Sql,
  publicUrl: string,
  userId: string,
  hours: number,
): Promise<string> {
  const token = randomToken();
  await sql(
    `insert into password_links ("userId", hash, "expiresAt") values ($1::uuid, $2, now() + $3::int * interval '1 hour')
     on conflict ("userId") do update set hash = excluded.hash, "expiresAt" = excluded."expiresAt"`,
    [userId, hashOf(token), hours],
  );
  return `${publicUrl}/set-password?token=${token}`;
}

export interface LinkHolder {
  id: string;
  name: string;
  email: string;
  /** False for a reset. */
  invited: boolean;
}

/** Locks the link, so that of two uses at once only the first finds it. */
export async function holderOfPasswordLink(sql: Sql, token: string): Promise<LinkHolder | undefined> {
  const [holder] = await sql<LinkHolder>(
    `select u.id, u.name, u.email, not exists (select from credentials where id = u.id) as invited
     from password_links l join users u on u.id = l."userId"
     where l.hash = $1 and l."expiresAt" > now() and not u.disabled for update of l`,
    [hashOf(token.trim())],
  );
  return holder;
}

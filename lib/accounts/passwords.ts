import { randomToken } from "@/lib/base/random";
import type { Sql } from "@/lib/db/database";
import { hashOf } from "./tokens";

export const INVITATION_HOURS = 7 * 24;
export const RESET_HOURS = 1;

/** Ends the account's sessions too, since whoever knew the old password may hold one. */
export async function setPassword(sql: Sql, userId: string, password: string): Promise<void> {
  const { hashPassword } = await import("better-auth/crypto");
  await sql(
    `with sessions as (delete from sessions where "userId" = $1::uuid),
       links as (delete from password_links where "userId" = $1::uuid)
     insert into credentials (id, "userId", "accountId", "providerId", password, "updatedAt")
     values ($1::uuid, $1::uuid, $1::uuid::text, 'credential', $2, now())
     on conflict (id) do update set password = $2, "updatedAt" = now()`,
    [userId, await hashPassword(password)],
  );
}

/** For an account that comes into use with no password. Whoever invited it must not be able to get in later. */
export async function closeInvitation(sql: Sql, userId: string): Promise<void> {
  await sql(
    `with opened as (
       insert into credentials (id, "userId", "accountId", "providerId", "updatedAt")
       values ($1::uuid, $1::uuid, $1::uuid::text, 'credential', now()) on conflict (id) do nothing returning id)
     delete from password_links where "userId" in (select id from opened)`,
    [userId],
  );
}

export async function isPasswordOf(sql: Sql, userId: string, password: string): Promise<boolean> {
  const [stored] = await sql<{ hash: string }>(
    `select password as hash from credentials where id = $1::uuid and password is not null`,
    [userId],
  );
  const { verifyPassword } = await import("better-auth/crypto");
  return stored !== undefined && verifyPassword({ hash: stored.hash, password });
}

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

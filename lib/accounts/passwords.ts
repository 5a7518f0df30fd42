import type { Sql } from "@/lib/db/database";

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

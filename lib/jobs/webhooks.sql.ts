import { hashOf } from "@/lib/accounts/tokens";
import { randomToken } from "@/lib/base/random";
import type { Sql } from "@/lib/db/database";

/** Gives the job a new URL, which ends the one that it had. Only a hash is stored, so it is shown once. */
export async function issueWebhookUrl(sql: Sql, jobId: string, publicUrl: string): Promise<string> {
  const token = randomToken();
  await sql(
    `insert into webhooks ("jobId", hash) values ($1::uuid, $2)
     on conflict ("jobId") do update set hash = excluded.hash, "createdAt" = excluded."createdAt"`,
    [jobId, hashOf(token)],
  );
  return `${publicUrl}/api/hooks/${token}`;
}

export async function revokeWebhookUrl(sql: Sql, jobId: string): Promise<void> {
  await sql(`delete from webhooks where "jobId" = $1::uuid`, [jobId]);
}

export async function jobOfWebhook(sql: Sql, token: string): Promise<string | undefined> {
  const [found] = await sql<{ jobId: string }>(`select "jobId" from webhooks where hash = $1`, [
    hashOf(token),
  ]);
  return found?.jobId;
}

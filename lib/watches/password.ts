import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import type { Vault } from "@/lib/secrets/vault";
import type { Watch } from "./definitions";

export interface WatchingJob {
  id: string;
  ownerId: string;
  watch: Watch;
}

export const NO_PASSWORD = "Enter the mailbox's app password on the job's edit page.";

/** A password serves one owner, server and account. Else whoever may edit a job could have it sent to them. */
function loginOf({ ownerId, watch }: WatchingJob): string {
  const { protocol, host } = new URL(watch.url);
  return `${ownerId} ${protocol}//${host} ${watch.username}`;
}

export function storedPassword(job: WatchingJob, { mailPasswords }: Configuration): string | undefined {
  const stored = job.watch.kind === "mail" ? mailPasswords.get(job.id) : undefined;
  return stored?.login === loginOf(job) ? stored.password : undefined;
}

export async function storePassword(
  sql: Sql,
  vault: Vault,
  job: WatchingJob,
  password: string,
): Promise<void> {
  await sql(
    `insert into mail_passwords ("jobId", login, "sealedPassword") values ($1, $2, $3)
     on conflict ("jobId") do update set login = $2, "sealedPassword" = $3`,
    [job.id, loginOf(job), vault.seal(password)],
  );
}

export async function forgetPassword(sql: Sql, jobId: string): Promise<void> {
  await sql(`delete from mail_passwords where "jobId" = $1`, [jobId]);
}

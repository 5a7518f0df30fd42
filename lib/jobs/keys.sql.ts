import { lockNamed, type Sql } from "@/lib/db/database";

type KeyKind = "importKey" | "fileKey";

/** Job ids by key. The lock makes two files from one person take turns, so that the second finds the first's jobs. */
export async function lockKeys(
  sql: Sql,
  kind: KeyKind,
  actorId: string,
  ownerIds: string[],
): Promise<Map<string, string>> {
  await lockNamed(sql, `job keys of ${actorId}`);
  const keyed = await sql<{ key: string; id: string }>(
    `select "${kind}" as key, id from job_keys join jobs on id = "jobId" where "ownerId" = any($1::uuid[]) and "${kind}" is not null`,
    [ownerIds],
  );
  return new Map(keyed.map(({ key, id }) => [key, id]));
}

export async function setKeys(
  sql: Sql,
  kind: KeyKind,
  keys: { jobId: string; key: string }[],
): Promise<void> {
  if (keys.length === 0) return;
  await sql(
    `insert into job_keys ("jobId", "${kind}") select * from json_to_recordset($1::json) as given("jobId" uuid, key text)
     on conflict ("jobId") do update set "${kind}" = excluded."${kind}"`,
    [JSON.stringify(keys)],
  );
}

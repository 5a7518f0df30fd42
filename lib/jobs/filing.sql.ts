import { newId } from "@/lib/base/ids";
import { nameOwnConversation } from "@/lib/conversations/own-conversation.sql";
import type { Sql } from "@/lib/db/database";
import type { JobStanding, PlannedJob } from "./job";
import { lockSlots } from "./slots.sql";

const MOST_LISTED = 50;

export type FiledJob = Pick<PlannedJob, "id" | "name" | "oneShot" | "sharesConversation"> &
  JobStanding &
  Pick<PlannedJob, "conversationId" | "conversationSessionId"> & { unread: number };

export function jobsFiledUnder(sql: Sql, conversationIds: string[], ownerIds: string[]): Promise<FiledJob[]> {
  return sql(
    `select filed.* from unnest($1::uuid[]) as filing(id), lateral (
       select j.id, j.name, j."oneShot", j."sharesConversation", j.enabled, s."nextRunAt", s.problem, s.held,
         j.after, j.webhook, j."endsAt", j."maxRuns", s."runCount",
         j."conversationId", j."conversationSessionId", c.unread
       from jobs j join slots s on s."jobId" = j.id join conversations c on c.id = j."conversationId"
       where j."conversationSessionId" = filing.id and j."ownerId" = any($2::uuid[])
       order by j.id limit ${MOST_LISTED}) filed`,
    [conversationIds, ownerIds],
  );
}

/** Moves every job that is filed under a conversation, or reports to it, to one of its own. Gives those jobs. */
export async function moveJobsOutOf(
  sql: Sql,
  conversation: { id: string; jobId: string | null },
): Promise<{ id: string; name: string; ownerId: string }[]> {
  const tied = `("conversationSessionId" = $1::uuid
    or "conversationId" = $1::uuid and ("sharesConversation" or id = $2::uuid))`;
  const values = [conversation.id, conversation.jobId];
  const ids = (await sql<{ id: string }>(`select id from jobs where ${tied}`, values)).map(({ id }) => id);
  await lockSlots(sql, ids);
  const jobs = await sql<{ id: string; name: string; ownerId: string; conversationId: string }>(
    `select id, name, "ownerId", "conversationId" from jobs where ${tied} order by id`,
    values,
  );
  for (const job of jobs) {
    const loses = job.conversationId === conversation.id;
    const conversationId = loses ? newId() : job.conversationId;
    if (loses) await nameOwnConversation(sql, { ...job, conversationId });
    await sql(
      `update jobs set "conversationId" = $2::uuid, "sharesConversation" = "sharesConversation" and not $3::boolean,
         "conversationSessionId" = coalesce(nullif("conversationSessionId", $4::uuid), $2::uuid), revision = revision + 1
       where id = $1::uuid`,
      [job.id, conversationId, loses, conversation.id],
    );
  }
  return jobs;
}

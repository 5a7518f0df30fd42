import { DAILY_CRON, MESSAGE } from "@/bench/rig/workload";
import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import type { Instance } from "./instance";

const COPIES_A_STATEMENT = 10_000;

export const MESSAGE_JOB = { message: MESSAGE };
export const PROMPT_JOB = { prompt: "Write the morning brief." };

type Fields = Record<string, unknown>;
export type Variation = (index: number) => Fields;

/**
 * Makes one job through the API and puts `count` copies in its place, each with its own conversation.
 * Copying whole rows keeps this right when columns are added. `vary` gives a copy its own column values.
 */
export async function seedJobs(
  { api, postgres: { sql } }: Instance,
  count: number,
  fields: Fields & { prompt?: string },
  vary: Variation = () => ({}),
): Promise<string[]> {
  const input = { name: "Original", schedule: DAILY_CRON, scope: "instance", ...fields };
  const original = await api.post<{ id: string; owner: { id: string } | null }>("/jobs", input);
  const copies = Array.from({ length: count }, (_, index) => ({ id: newId(), home: newId(), index }));

  for (let from = 0; from < count; from += COPIES_A_STATEMENT) {
    const part = copies.slice(from, from + COPIES_A_STATEMENT);
    const jobs = part.map(({ id, home, index }) => ({
      id,
      ownerId: original.owner?.id ?? NOBODY,
      name: `Copy ${index}`,
      conversationId: home,
      conversationSessionId: home,
      // The model tells by this whose request it has.
      prompt: fields.prompt && `${fields.prompt} Job ${id}`,
      ...vary(index),
    }));
    const conversations = jobs.map(({ id, ownerId, name, conversationId }) => ({
      id: conversationId,
      ownerId,
      jobId: id,
      title: name,
    }));
    const slots = jobs.map(({ id, ownerId }) => ({ jobId: id, ownerId }));
    await copyRow(sql, "conversations", "jobId", original.id, conversations);
    await copyRow(sql, "jobs", "id", original.id, jobs);
    await copyRow(sql, "slots", "jobId", original.id, slots);
  }
  await api.delete(`/jobs/${original.id}`);
  return copies.map(({ id }) => id);
}

async function copyRow(sql: Sql, table: string, key: string, id: string, changes: Fields[]): Promise<void> {
  await sql(
    `with original as materialized (select t as fields from ${table} t where "${key}" = $1)
     insert into ${table} select copy.*
     from original, jsonb_array_elements($2::jsonb) as change, jsonb_populate_record(fields, change) as copy`,
    [id, JSON.stringify(changes)],
  );
}

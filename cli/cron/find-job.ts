import { oneLine } from "@/cli/output/plain";
import type { Client, Outputs } from "@/cli/remote/connect";
import { LIMITS } from "@/lib/base/limits";
import { eachItem } from "./pages";

export type Job = Outputs["jobs"]["get"];

export function isId(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
}

/** A job's id, from its id or its whole name. */
export async function jobIdOf(client: Client, given: string): Promise<string> {
  const wanted = given.trim();
  if (isId(wanted)) return wanted;
  const found: Job[] = [];
  const name = wanted.slice(0, LIMITS.nameChars);
  for await (const job of eachItem((page) => client.jobs.list({ ...page, name }))) {
    if (job.name.toLowerCase() === wanted.toLowerCase() && found.push(job) > 5) break;
  }
  const [only, another] = found;
  if (only && !another) return only.id;
  if (!only) throw new Error(`No job has the id or name “${given}”. \`belfry cron list\` shows them.`);
  const choices = found.map(({ id, description }) => `  ${id}  ${oneLine(description)}`);
  throw new Error(`Several jobs are named “${given}”. Give the id of one:\n${choices.join("\n")}`);
}

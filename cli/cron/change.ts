import { oneLine } from "@/cli/output/plain";
import { connect } from "@/cli/remote/connect";
import { formatInstant } from "@/lib/schedule/format-instant";
import { jobIdOf } from "./find-job";

export async function setEnabled(given: string, enabled: boolean): Promise<void> {
  const client = connect();
  const job = await client.jobs.update({ id: await jobIdOf(client, given), enabled });
  const next =
    job.nextRunAt &&
    `${formatInstant(job.nextRunAt.getTime(), job.effectiveTimezone)} (${job.effectiveTimezone})`;
  const state = enabled
    ? `Resumed “${job.name}”. ${next ? `Its next slot is ${next}.` : "It has no next slot."}`
    : `Paused “${job.name}”.`;
  console.log(oneLine(state));
  if (enabled) for (const warning of job.warnings) console.error(oneLine(warning));
}

export async function removeJob(given: string): Promise<void> {
  const client = connect();
  const { id, name } = await client.jobs.get({ id: await jobIdOf(client, given) });
  await client.jobs.remove({ id });
  console.log(oneLine(`Removed “${name}”. Its runs stay in History.`));
}

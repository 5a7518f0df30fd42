import { printJson } from "@/cli/output/plain";
import { printFacts } from "@/cli/output/table";
import { connect } from "@/cli/remote/connect";
import { formatInstant } from "@/lib/schedule/format-instant";
import { describeWatch } from "@/lib/watches/definitions";
import { jobIdOf, type Job } from "./find-job";
import { nameOutcome } from "./wording";

export async function showJob(given: string, { json }: { json?: boolean }): Promise<void> {
  const client = connect();
  const job = await client.jobs.get({ id: await jobIdOf(client, given) });
  (json ? printJson : printJob)(job);
}

export function printJob(job: Job): void {
  const local = (at: Date): string => formatInstant(at.getTime(), job.effectiveTimezone);
  printFacts({
    Id: job.id,
    Name: job.name,
    Owner: job.owner?.name ?? "The instance",
    Status: [job.status, job.problem ?? job.stopped].filter(Boolean).join(": "),
    Schedule: `${job.description} (${job.effectiveTimezone})`,
    Next: job.upcoming.map(local).join("\n"),
    Check: job.check,
    Watch: job.watch && describeWatch(job.watch),
    Prompt: job.prompt,
    Message: job.message,
    Skill: job.skill,
    Params: job.params,
    Command: job.slash,
    Model: job.model,
    Agent: job.agent,
    "Goes to": job.route.description,
    "Last runs": job.recentRuns
      .slice(0, 5)
      .map((run) => `${local(run.scheduledFor)}  ${nameOutcome(run)}`)
      .join("\n"),
    Warning: job.warnings.join("\n"),
  });
}

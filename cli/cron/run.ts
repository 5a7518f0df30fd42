import { setTimeout as delay } from "node:timers/promises";
import { plain, printJson } from "@/cli/output/plain";
import { withProgress } from "@/cli/output/progress";
import { connect, type Client, type Outputs } from "@/cli/remote/connect";
import { jobIdOf } from "./find-job";
import { nameOutcome } from "./wording";

type Run = Outputs["runs"]["get"];

const LONGEST_PAUSE_MS = 1_000;

const DOING: Partial<Record<Run["status"], string>> = {
  queued: "Queued",
  running: "Running",
  waiting: "Waiting for an approval",
};

export async function runJob(
  given: string,
  { wait, json }: { wait?: boolean; json?: boolean },
): Promise<void> {
  const client = connect();
  const queued = await client.jobs.run({ id: await jobIdOf(client, given) });
  if (!wait) return json ? printJson(queued) : console.log(`Queued the run ${queued.id}.`);

  const run = await withProgress((tell) => untilFinished(client, queued, tell));
  if (json) printJson(run);
  else if (run.output !== null) console.log(process.stdout.isTTY ? plain(run.output) : run.output);
  if (run.status === "succeeded") return;
  const ending = plain(`The run ended as ${nameOutcome(run)}. ${run.error ?? ""}`).trim();
  if (run.status !== "quiet" && run.reason !== "nothing-new") throw new Error(ending);
  console.error(ending);
}

async function untilFinished(client: Client, queued: Run, tell: (step: string) => void): Promise<Run> {
  let run = queued;
  for (let pause = 25; !run.finishedAt; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    tell(DOING[run.status] ?? run.status);
    await delay(pause);
    run = await client.runs.get({ id: run.id });
    if (run.finishedAt || pause < LONGEST_PAUSE_MS) continue;
    const { workerAlive, instanceHeld } = await client.me.get();
    const cause = instanceHeld ? "This instance is held after a restore" : "No worker is running";
    if (!workerAlive)
      throw new Error(`${cause}, so the run ${run.id} has to wait. \`belfry doctor\` says more.`);
  }
  return run;
}

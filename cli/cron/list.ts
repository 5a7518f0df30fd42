import { oneLine, printJson } from "@/cli/output/plain";
import { printTable } from "@/cli/output/table";
import { connect, type Client, type Inputs } from "@/cli/remote/connect";
import { formatInstant } from "@/lib/schedule/format-instant";
import { isId, jobIdOf } from "./find-job";
import { firstItems } from "./pages";
import { nameOutcome } from "./wording";

const SCREENFUL = 50;

interface ListOptions {
  json?: boolean;
  all?: boolean;
  limit?: number;
}

async function zoneOf(client: Client): Promise<string> {
  const { timezone, instanceTimezone } = await client.me.get();
  return timezone ?? instanceTimezone;
}

export async function listJobs(
  options: ListOptions & Pick<Inputs["jobs"]["list"], "status"> & { search?: string },
): Promise<void> {
  const { json, all, limit, status, search: q } = options;
  const client = connect();
  // A script is given every job, since it would not notice that some were left out.
  const most = all ? Infinity : (limit ?? (json ? Infinity : SCREENFUL));
  const listing = firstItems((page) => client.jobs.list({ ...page, status, q }), most);
  if (json) return printJson(await listing);

  const [jobs, zone] = await Promise.all([listing, zoneOf(client)]);
  if (jobs.length === 0)
    return console.log(status || q ? "No job fits." : "There are no jobs. `belfry cron add` makes one.");
  printTable(
    ["ID", "NAME", "SCHEDULE", "STATUS", `NEXT (${zone})`, "LAST RUN"],
    jobs.map(({ id, name, schedule, status, nextRunAt, recentRuns: [last] }) => [
      id,
      oneLine(name, 32),
      oneLine(schedule || "on a trigger", 28),
      status,
      nextRunAt ? formatInstant(nextRunAt.getTime(), zone) : "-",
      last ? nameOutcome(last) : "-",
    ]),
  );
}

export async function listRuns(
  job: string | undefined,
  options: ListOptions & Pick<Inputs["runs"]["list"], "status">,
): Promise<void> {
  const { json, all, limit = SCREENFUL, status } = options;
  const client = connect();
  const jobId = job && (await jobIdOf(client, job));
  const runs = await firstItems(
    (page) => client.runs.list({ ...page, jobId, status }),
    all ? Infinity : limit,
  );
  // A removed job keeps its runs, so only an id with neither is a mistake.
  if (runs.length === 0 && job && isId(job) && !status) await client.jobs.get({ id: job });
  if (json) return printJson(runs);
  if (runs.length === 0) return console.log("There are no runs.");

  const zone = await zoneOf(client);
  printTable(
    ["ID", "JOB", `SLOT (${zone})`, "STATUS", "RESULT"],
    runs.map((run) => [
      run.id,
      oneLine(run.jobName, 32),
      formatInstant(run.scheduledFor.getTime(), zone),
      nameOutcome(run),
      oneLine(run.output ?? run.error ?? "", 60),
    ]),
  );
}

import { Option, type Command } from "commander";
import { JOB_STATUSES } from "@/lib/jobs/definitions";
import { RUN_STATUSES } from "@/lib/runs/definitions";
import { addFileCommands } from "./cron-files";
import { addMaking } from "./cron-making";
import { examples } from "./examples";
import { wholeNumber } from "./options";

const JOB = "a job's id, or its name";
export function addCronCommands(program: Command): void {
  const cron = program
    .command("cron")
    .summary("make, list and run jobs")
    .description(
      "Manage jobs. On the server these act as the instance owner. Elsewhere, set BELFRY_URL and BELFRY_TOKEN.",
    )
    .addHelpText(
      "after",
      examples(
        "belfry cron list",
        'belfry cron add "weekdays 09:25" --channel team --text "Stand-up in five minutes"',
      ),
    );
  addMaking(cron);
  addReading(cron);
  addSteering(cron);
  addFileCommands(cron);
}

function listing(command: Command, statuses: readonly string[]): Command {
  return command
    .addOption(new Option("--status <status>", "only those with this status").choices(statuses))
    .option("--limit <n>", "at most this many (default: 50)", wholeNumber)
    .option("--all", "every one")
    .option("--json", "print a JSON array");
}

function addReading(cron: Command): void {
  listing(cron.command("list"), JOB_STATUSES)
    .summary("list jobs")
    .description("List jobs, newest first. With --json and no --limit, it gives every one.")
    .option("--search <text>", "only those with this in their name, prompt or message")
    .addHelpText(
      "after",
      examples("belfry cron list --status paused", "belfry cron list --json | jq -r '.[].name'"),
    )
    .action(async (options: object) => (await import("@/cli/cron/list")).listJobs(options));

  cron
    .command("show")
    .description("show a job")
    .argument("<job>", JOB)
    .option("--json", "print JSON")
    .addHelpText("after", examples("belfry cron show digest"))
    .action(async (job: string, options: object) => (await import("@/cli/cron/show")).showJob(job, options));

  listing(cron.command("runs"), RUN_STATUSES)
    .description("list runs, newest first")
    .argument("[job]", JOB)
    .addHelpText(
      "after",
      examples("belfry cron runs --status failed", "belfry cron runs digest --limit 1 --json"),
    )
    .action(async (job: string | undefined, options: object) =>
      (await import("@/cli/cron/list")).listRuns(job, options),
    );
}

function addSteering(cron: Command): void {
  const onJob = (name: string, description: string): Command =>
    cron
      .command(name)
      .description(description)
      .argument("<job>", JOB)
      .addHelpText("after", examples(`belfry cron ${name} digest`));

  onJob("enable", "resume a job").action(async (job: string) =>
    (await import("@/cli/cron/change")).setEnabled(job, true),
  );
  onJob("disable", "pause a job").action(async (job: string) =>
    (await import("@/cli/cron/change")).setEnabled(job, false),
  );
  onJob("remove", "remove a job for good; its runs stay").action(async (job: string) =>
    (await import("@/cli/cron/change")).removeJob(job),
  );
  onJob("run", "run a recurring job now")
    .option("--wait", "wait, and print the result; the exit code is 1 unless the run went well")
    .option("--json", "print the run as JSON")
    .action(async (job: string, options: object) => (await import("@/cli/cron/run")).runJob(job, options));
}

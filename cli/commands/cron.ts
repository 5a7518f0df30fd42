import { Option, type Command } from "commander";
import type { AddOptions } from "@/cli/cron/add";
import { JOB_STATUSES } from "@/lib/jobs/definitions";
import { SCOPES } from "@/lib/policy/actor";
import { RUN_STATUSES } from "@/lib/runs/definitions";
import { WATCH_KINDS } from "@/lib/watches/definitions";
import { addFileCommands } from "./cron-files";
import { examples } from "./examples";
import { wholeNumber } from "./options";

// A mailbox needs a password, which does not belong on a command line.
const WATCHED_BY_ADDRESS = WATCH_KINDS.filter((kind) => kind !== "mail");

const JOB = "a job's id, or its name";
const SCHEDULE = 'in quotes, such as "every 15m", "weekdays 09:00", "0 9 * * 1-5" or "in 10m"';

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

function addMaking(cron: Command): void {
  cron
    .command("add")
    .description("make a job")
    .argument("[schedule]", `${SCHEDULE}; a template has its own`)
    .option("--template <name>", "start from a template, such as page-watch")
    .option(
      "--answer <key=value>",
      "answer one of its questions; a value of - is read from standard input",
      (pair, earlier: string[] = []) => [...earlier, pair],
    )
    .option("--prompt <text>", "ask the model this; - reads it from standard input")
    .option("--text <text>", "send this as it is, with no model")
    .option("--skill <name>", "run a skill")
    .option("--params <text>", "free text for the skill")
    .option("--slash <command>", "run a slash command, such as /status")
    .option("--name <name>", "(default: from its action)")
    .option("--channel <channel>", "where results go: a channel's name, id or kind")
    .option("--check <command>", "a shell command that decides whether there is work")
    .option("--watch <url>", "act only when this has changed")
    .addOption(new Option("--watch-kind <kind>", "(default: page)").choices(WATCHED_BY_ADDRESS))
    .option("--selector <css>", "the part of the page to watch")
    .option("--timezone <zone>", "such as Europe/Lisbon (default: the instance's)")
    .option("--hours <span>", "active hours, such as 5-21")
    .option("--model <provider/model>", "(default: the instance's)")
    .option("--agent <name>", "its instructions, models and tool rules")
    .option("--project <project>", "the name or id of the project that it works in")
    .option("--max-runs <n>", "end after this many results", wholeNumber)
    .option("--timeout <seconds>", "(default: 600)", wholeNumber)
    .addOption(new Option("--scope <scope>", "whose it is (default: personal)").choices(SCOPES))
    .option("--plain", "leave the job's name out of its messages")
    .option("--paused", "make it paused")
    .option("--json", "print the job as JSON")
    .addHelpText(
      "after",
      examples(
        'belfry cron add "45 6 * * *" --skill morning-brief',
        'belfry cron add "weekdays 09:25" --channel team --text "Stand-up in five minutes"',
        'belfry cron add "0 */6 * * *" --slash "/status"',
        'belfry cron add "daily 07:30" --name digest --prompt - < prompt.txt',
        "belfry cron add --template uptime-watch --answer url=example.com",
      ),
    )
    .action(async (schedule: string | undefined, options: AddOptions) =>
      (await import("@/cli/cron/add")).addJob(schedule, options),
    );

  cron
    .command("preview")
    .description("show a schedule in words, and its next slots")
    .argument("<schedule>", SCHEDULE)
    .option("--timezone <zone>", "(default: the instance's)")
    .option("--hours <span>", "active hours, such as 5-21")
    .option("--count <n>", "how many slots (default: 5)", wholeNumber)
    .option("--json", "print JSON")
    .addHelpText("after", examples('belfry cron preview "monthly last 17:00" --timezone Europe/Lisbon'))
    .action(async (schedule: string, options: object) =>
      (await import("@/cli/cron/preview")).previewSchedule(schedule, options),
    );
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

import { Option, type Command } from "commander";
import type { AddOptions } from "@/cli/cron/add";
import { SCOPES } from "@/lib/policy/actor";
import { WATCH_KINDS } from "@/lib/watches/definitions";
import { examples } from "./examples";
import { wholeNumber } from "./options";

// A mailbox needs a password, which does not belong on a command line.
const WATCHED_BY_ADDRESS = WATCH_KINDS.filter((kind) => kind !== "mail");

const SCHEDULE = 'in quotes, such as "every 15m", "weekdays 09:00", "0 9 * * 1-5" or "in 10m"';

export function addMaking(cron: Command): void {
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

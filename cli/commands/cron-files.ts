import { Option, type Command } from "commander";
import { SCOPES } from "@/lib/policy/actor";
import { examples } from "./examples";

export function addFileCommands(cron: Command): void {
  cron
    .command("import")
    .summary("import the jobs of another scheduler")
    .description(
      "Import the jobs of Elowen, OpenClaw, Hermes or a crontab, paused. On a terminal it shows the plan and asks first. Importing a file again adds only its new jobs. The exit code is 1 if no job can be carried over.",
    )
    .argument("<file>", "its format is detected; - is standard input")
    .option("--timezone <zone>", "for the jobs that name none (default: the instance's)")
    .addOption(
      new Option("--scope <scope>", "for every job; instance jobs have no limit in number").choices(SCOPES),
    )
    .option("--dry-run", "show the plan, and change nothing")
    .option("-y, --yes", "do not ask")
    .option("--json", "print JSON, and do not ask")
    .addHelpText(
      "after",
      examples(
        "belfry cron import ~/.hermes/cron/jobs.json --timezone Europe/Lisbon",
        "crontab -l | belfry cron import - --dry-run",
      ),
    )
    .action(async (file: string, options: object) =>
      (await import("@/cli/cron/import")).importFile(file, options),
    );

  cron
    .command("export")
    .summary("print your jobs as YAML")
    .description("Print your jobs as YAML, with no secrets. The instance owner's include the instance jobs.")
    .option("--json", "print JSON, which apply reads too")
    .addHelpText("after", examples("belfry cron export > jobs.yaml"))
    .action(async (options: object) => (await import("@/cli/cron/as-code")).exportJobs(options));

  cron
    .command("apply")
    .summary("make your jobs match a YAML file")
    .description(
      "Create and change jobs until they match the file, and show the difference. It does all or nothing, and removes no job.",
    )
    .argument("<file>", "as export writes it; - is standard input")
    .option("--dry-run", "show the difference, and change nothing")
    .option("--json", "print JSON")
    .addHelpText("after", examples("belfry cron apply jobs.yaml --dry-run", "belfry cron apply jobs.yaml"))
    .action(async (file: string, options: object) =>
      (await import("@/cli/cron/as-code")).applyFile(file, options),
    );
}

import type { Command } from "commander";
import { examples } from "./examples";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .summary("check the instance, and say how to fix what is wrong")
    .description(
      "Check the database, workers, providers, channels, sandbox, disk and clock. Each provider is asked for one word. The exit code is 1 if a check fails.",
    )
    .option("--send", "also send a test message on each channel")
    .option("--json", "print a JSON array")
    .addHelpText("after", examples("belfry doctor", "belfry doctor --send"))
    .action(async (options: object) => (await import("@/cli/doctor/doctor")).doctor(options));
}

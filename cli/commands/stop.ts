import type { Command } from "commander";
import { examples } from "./examples";

export function addStopCommand(program: Command): void {
  program
    .command("stop")
    .summary("stop what `belfry start` runs")
    .description("Stop what `belfry start` runs for the data folder, and wait until it has ended.")
    .addHelpText("after", examples("belfry stop", "BELFRY_HOME=~/belfry-trial belfry stop"))
    .action(async () => (await import("@/cli/launcher/daemon")).stopLauncher());
}

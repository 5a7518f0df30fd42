import type { Command } from "commander";
import { examples } from "./examples";

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .summary("run the database, the web server and a worker")
    .description("Run the database, its migrations, the web server and a worker, until Ctrl-C or SIGTERM.")
    .option("-d, --detach", "return once it is ready, and log to belfry.log in the data folder")
    .addHelpText(
      "after",
      examples(
        "belfry start",
        "belfry start --detach",
        "BELFRY_HOME=~/belfry-trial PORT=3001 belfry start",
        "DATABASE_URL=postgresql://belfry:PASSWORD@db.example.com/belfry belfry start",
      ),
    )
    .action(async ({ detach }: { detach?: boolean }) => {
      if (detach) return (await import("@/cli/launcher/daemon")).startDetached();
      const { launch } = await import("@/cli/launcher/launch");
      await launch();
    });
}

import type { Command } from "commander";
import { examples } from "./examples";

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .summary("save the database and the projects in one file")
    .description(
      "Save the database and the project folders in one private file. Belfry may be running. Run it on the server.",
    )
    .argument("<file>", "the file to write")
    .option("--with-key", "put the secret key in too, so that the file alone restores everything")
    .option("--force", "replace the file if it exists")
    .addHelpText(
      "after",
      examples("belfry backup belfry.tar.gz", "belfry backup /backups/belfry-$(date +%F).tar.gz --with-key"),
    )
    .action(async (file: string, options: { withKey?: boolean; force?: boolean }) => {
      await (await import("@/cli/backup/back-up")).backUp(file, options);
    });

  program
    .command("restore")
    .summary("make an instance from a backup")
    .description(
      "Restore a backup into a new data folder, or into the empty database at DATABASE_URL. The instance is held until its owner releases it.",
    )
    .argument("<file>", "a file from `belfry backup`")
    .addHelpText(
      "after",
      examples(
        "BELFRY_HOME=~/belfry-new belfry restore belfry.tar.gz",
        "DATABASE_URL=postgresql://… BELFRY_HOME=~/belfry-new belfry restore belfry.tar.gz",
      ),
    )
    .action(async (file: string) => (await import("@/cli/backup/restore")).restore(file));

  program
    .command("release")
    .summary("let a restored instance run its jobs")
    .description(
      "Let a restored instance run. What was due or unsent since the backup is recorded and left undone, since the original may have done it.",
    )
    .option("--catch-up", "the original stopped before the backup: run what is due, and send what is unsent")
    .addHelpText("after", examples("belfry release", "belfry release --catch-up"))
    .action(async ({ catchUp = false }: { catchUp?: boolean }) => {
      const { connect } = await import("@/cli/remote/connect");
      await connect().instance.release({ catchUp });
      console.log("The instance is released, and runs its jobs again.");
    });
}

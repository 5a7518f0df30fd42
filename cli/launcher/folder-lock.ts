import { rmSync } from "node:fs";
import path from "node:path";
import { commandLineOf } from "@/cli/system/processes";
import { createPrivateFile, readIfPresent } from "@/lib/runtime/data-folder";

function lockFileIn(home: string): string {
  return path.join(home, "launcher.pid");
}

/** The file holds a process id and its command line. One that a killed launcher left matches no process. */
export function findHolder(home: string): number | null {
  const [, id, command] = /^(\d+)\n(.*)\n$/s.exec(readIfPresent(lockFileIn(home)) ?? "") ?? [];
  const pid = Number(id);
  // In a container, the launcher has the same id at every start.
  return id && pid !== process.pid && commandLineOf(pid) === command ? pid : null;
}

/** Makes this the only launcher of the data folder, and returns the function that releases it. */
export function lockDataFolder(home: string): () => void {
  const file = lockFileIn(home);
  const identity = `${process.pid}\n${commandLineOf(process.pid)}\n`;

  while (!createPrivateFile(file, identity)) {
    const holder = findHolder(home);
    if (holder) {
      throw new Error(
        `Belfry is already running for ${home}, as process ${holder}. For a second instance, set BELFRY_HOME and PORT.`,
      );
    }
    rmSync(file, { force: true });
  }
  return () => rmSync(file, { force: true });
}

import { lstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";

const SCRATCH = /^\.belfry-(?<pid>\d+)@(?<host>.*)-[A-Za-z\d]{6}$/;
const LONGEST_USE_MS = 24 * 3_600_000;

/** Lends a private folder below `parent`, from which a file can be renamed into place. It goes with the process. */
export async function withScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  removeAbandonedScratch(parent);
  const folder = mkdtempSync(path.join(parent, `.belfry-${process.pid}@${hostname()}-`));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** A killed backup or restore leaves a copy of every row, and perhaps of the secret key. */
export function removeAbandonedScratch(parent: string): void {
  for (const name of readdirSync(parent)) {
    const maker = SCRATCH.exec(name)?.groups;
    if (!maker) continue;
    const folder = path.join(parent, name);
    const found = lstatSync(folder, { throwIfNoEntry: false });
    if (!found?.isDirectory() || found.uid !== process.getuid?.()) continue;
    // A folder can be shared with other machines, whose processes cannot be asked after.
    const isAbandoned =
      maker.host === hostname() ? !isRunning(Number(maker.pid)) : Date.now() - found.mtimeMs > LONGEST_USE_MS;
    if (isAbandoned) rmSync(folder, { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

import { execFile } from "node:child_process";
import { chmod, mkdir, stat } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { Problem } from "@/lib/base/problem";

/**
 * Under root, sandboxes run as this id, which no distribution gives to an account. Root without its capabilities
 * would still own the system's files and devices, and no limit on processes binds it.
 */
export const SANDBOX_ACCOUNT = process.getuid?.() === 0 ? { uid: 65531, gid: 65531 } : undefined;

export async function createManagedFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await readyManagedFolder(folder);
}

/** Gives a new or restored folder to the sandbox's account. */
export async function readyManagedFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => {
    throw new Problem(
      "unavailable",
      "the project's folder is not on this machine (web and worker processes have to share the data folder)",
    );
  });
  // A command can close its own folder, which would lock every later one out.
  if ((found.mode & 0o777) !== 0o700) await chmod(folder, 0o700);
  if (!SANDBOX_ACCOUNT || found.uid === SANDBOX_ACCOUNT.uid) return;
  await chmod(path.dirname(folder), 0o711);
  await promisify(execFile)("chown", ["-RhP", `${SANDBOX_ACCOUNT.uid}:${SANDBOX_ACCOUNT.gid}`, folder]);
}

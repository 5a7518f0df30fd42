import { mkdir, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "@/lib/base/problem";
import { createBackup } from "./create";

const PREFIX = "before-upgrade-";
const KEPT = 3;

/**
 * Saves the database as it stands, under the name of its last migration. A start that fails in a loop
 * so rewrites one file, and pushes out no earlier one. Projects are left out, since no migration touches them.
 */
export async function backUpBeforeMigrating(
  databaseUrl: string,
  home: string,
  lastMigration: string,
): Promise<void> {
  const folder = path.join(home, "backups");
  const file = path.join(folder, `${PREFIX}${lastMigration}.tar.gz`);
  console.error(`Upgrading the database. It is first saved as ${file}`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await createBackup(file, { databaseUrl }, () => undefined);
  } catch (cause) {
    throw new Error(`The database was not upgraded, since it could not be saved first. ${messageOf(cause)}`, {
      cause,
    });
  }
  const earlier = (await readdir(folder)).filter(
    (name) => name.startsWith(PREFIX) && name !== path.basename(file),
  );
  for (const name of earlier
    .sort()
    .reverse()
    .slice(KEPT - 1))
    await rm(path.join(folder, name));
}

import { existsSync } from "node:fs";
import { readdir, readFile, rename } from "node:fs/promises";
import path from "node:path";
import { withConnection } from "@/lib/db/connection";
import { sqlOn } from "@/lib/db/database";
import { migrate } from "@/lib/db/migrate";
import { placeHold } from "@/lib/settings/hold.sql";
import { unpack } from "./archive";
import { KEY_FILE, PROJECTS_FOLDER, readManifest, type Manifest, type Progress } from "./manifest";
import { withScratchFolder } from "./scratch";
import { copyTablesIn, holdsBelfryData } from "./tables.sql";

export interface OpenBackup {
  folder: string;
  manifest: Manifest;
  /** The secret key, if it was asked for when the backup was made. */
  secret: string | null;
}

/** Unpacks it inside the data folder, for as long as `work` takes. */
export function withBackup<Result>(
  file: string,
  home: string,
  work: (backup: OpenBackup) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(home, async (folder) => {
    await unpack(file, folder);
    const keyFile = path.join(folder, KEY_FILE);
    const secret = existsSync(keyFile) ? (await readFile(keyFile, "utf8")).replace(/\n$/, "") : null;
    return work({ folder, manifest: await readManifest(folder), secret });
  });
}

export async function refuseToReplaceProjects({ folder }: OpenBackup, home: string): Promise<void> {
  const target = path.join(home, PROJECTS_FOLDER);
  if (!existsSync(path.join(folder, PROJECTS_FOLDER)) || !existsSync(target)) return;
  if ((await readdir(target)).length === 0) return;
  throw new Error(`${target} already holds projects. Set BELFRY_HOME to a new folder.`);
}

export async function restoreProjects({ folder }: OpenBackup, home: string): Promise<void> {
  const source = path.join(folder, PROJECTS_FOLDER);
  if (existsSync(source)) await rename(source, path.join(home, PROJECTS_FOLDER));
}

export function isInUse(databaseUrl: string): Promise<boolean> {
  return withConnection(databaseUrl, (client) => holdsBelfryData(sqlOn(client)));
}

/**
 * Builds the tables as they were, fills them, and then upgrades them as a start would. Until the rows are in
 * it can be tried again. From then on a start can carry on, so `onRows` must put the rest in place.
 */
export async function restoreDatabase(
  { folder, manifest }: Omit<OpenBackup, "secret">,
  databaseUrl: string,
  tell: Progress,
  onRows?: () => Promise<void>,
): Promise<void> {
  if (await isInUse(databaseUrl)) {
    throw new Error("This database is already in use by Belfry. Set DATABASE_URL to a new, empty one.");
  }
  await migrate(databaseUrl, { only: manifest.migrations });
  await withConnection(databaseUrl, async (client) => {
    await client.query("begin");
    await copyTablesIn(client, folder, manifest, tell);
    // With the rows, so that they are never there without it.
    await placeHold(sqlOn(client));
    await client.query("commit");
    await onRows?.();
  });
  tell("Upgrading");
  await migrate(databaseUrl);
}

import { existsSync } from "node:fs";
import path from "node:path";
import { withProgress } from "@/cli/output/progress";
import { hasEmbeddedCluster } from "@/cli/postgres/cluster";
import { exitOnSignals } from "@/cli/system/signals";
import type { Progress } from "@/lib/backup/manifest";
import {
  isInUse,
  refuseToReplaceProjects,
  restoreDatabase,
  restoreProjects,
  withBackup,
  type OpenBackup,
} from "@/lib/backup/restore";
import { createPrivateFile, ensureDataFolder } from "@/lib/runtime/data-folder";
import { presentSecret, secretFileIn } from "@/lib/runtime/environment";
import { readVariables, type Variables } from "@/lib/runtime/variables";
import { describeContents } from "./contents";
import { keyFitsAt } from "./key-fits";
import { withDatabase } from "./with-database";

/** Never replaces anything: a database, projects or a key that is in the way is a refusal. */
export async function restore(given: string): Promise<void> {
  const variables = readVariables();
  const { home } = variables;
  const file = path.resolve(given);
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (!variables.databaseUrl && hasEmbeddedCluster(home) && (await withDatabase(variables, isInUse))) {
    throw new Error(`The data folder ${home} already has a database. Set BELFRY_HOME to a new folder.`);
  }
  ensureDataFolder(home);

  exitOnSignals();
  const { manifest, hasKey } = await withProgress((tell) => {
    tell("Unpacking");
    return withBackup(file, home, async (backup) => ({
      ...backup,
      hasKey: await moveIn(backup, variables, tell),
    }));
  });
  console.log(`Restored ${describeContents(manifest)}, as of ${manifest.takenAt}.`);
  if (!hasKey) {
    console.log(
      `It will not start without the original's secret key. Copy that to ${secretFileIn(home)}, or set BELFRY_SECRET.`,
    );
  }
  console.log(
    "Stop the original, run `belfry start`, and then release this instance in the app or with `belfry release`.",
  );
}

/** Whether the instance now has its key. */
async function moveIn(backup: OpenBackup, variables: Variables, tell: Progress): Promise<boolean> {
  const { home } = variables;
  const present = presentSecret(variables);
  if (backup.secret && present && present !== backup.secret) {
    const place = variables.secret ? "BELFRY_SECRET" : secretFileIn(home);
    throw new Error(
      `The backup has its own secret key, and ${place} is another. Use a new data folder, with BELFRY_SECRET unset.`,
    );
  }
  await refuseToReplaceProjects(backup, home);

  const secret = present ?? backup.secret;
  return withDatabase(variables, async (databaseUrl) => {
    await restoreDatabase(backup, databaseUrl, tell, () => {
      if (backup.secret && !present) createPrivateFile(secretFileIn(home), `${backup.secret}\n`);
      return restoreProjects(backup, home);
    });
    return secret !== null && keyFitsAt(databaseUrl, secret);
  });
}

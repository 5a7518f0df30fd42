import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { withProgress } from "@/cli/output/progress";
import { hasEmbeddedCluster } from "@/cli/postgres/cluster";
import { exitOnSignals } from "@/cli/system/signals";
import { createBackup } from "@/lib/backup/create";
import { presentSecret, secretFileIn } from "@/lib/runtime/environment";
import { readVariables, type Variables } from "@/lib/runtime/variables";
import { WRONG_KEY } from "@/lib/secrets/key-proof.sql";
import { describeContents } from "./contents";
import { keyFitsAt } from "./key-fits";
import { withDatabase } from "./with-database";

export async function backUp(given: string, options: { withKey?: boolean; force?: boolean }): Promise<void> {
  const variables = readVariables();
  const { home } = variables;
  const file = path.resolve(given);
  refuseBadTarget(file, options.force);
  if (!variables.databaseUrl && !hasEmbeddedCluster(home)) {
    throw new Error(`The data folder ${home} has no database to save. Set BELFRY_HOME or DATABASE_URL.`);
  }

  exitOnSignals();
  const manifest = await withDatabase(variables, async (databaseUrl) => {
    const secret = options.withKey ? await provenKey(variables, databaseUrl) : undefined;
    return withProgress((tell) => createBackup(file, { databaseUrl, home, secret }, tell));
  });
  console.log(`Saved ${describeContents(manifest)} in ${file}.`);
  const keyPlace = variables.secret ? "BELFRY_SECRET" : secretFileIn(home);
  console.log(
    options.withKey
      ? "It holds the secret key, so whoever has the file has every stored password and API key."
      : `It does not hold the secret key, which a restored instance needs. Keep a copy of ${keyPlace}, or add --with-key.`,
  );
  if (manifest.leftOut.length > 0) {
    throw new Error(`The rest is saved, but these could not be read:\n${manifest.leftOut.join("\n")}`);
  }
}

function refuseBadTarget(file: string, force = false): void {
  if (!existsSync(path.dirname(file))) throw new Error(`There is no folder ${path.dirname(file)}.`);
  const present = statSync(file, { throwIfNoEntry: false });
  if (present && !present.isFile()) throw new Error(`${file} is not a file. Give the name of one to write.`);
  if (present && !force)
    throw new Error(`${file} exists. Choose another name, or add --force to replace it.`);
}

/** A backup with the wrong key in it would be found useless only on the day that it is needed. */
async function provenKey(variables: Variables, databaseUrl: string): Promise<string> {
  const secret = presentSecret(variables);
  if (!secret)
    throw new Error(
      `There is no secret key in ${variables.home}. Set BELFRY_SECRET, or leave out --with-key.`,
    );
  if (await keyFitsAt(databaseUrl, secret)) return secret;
  throw new Error(WRONG_KEY);
}

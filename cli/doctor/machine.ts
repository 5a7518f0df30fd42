import { existsSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { reachDatabase } from "@/cli/roles/reach-instance";
import { canHaveSandbox, findBubblewrap } from "@/lib/checks/sandbox/prepare";
import { sandboxProblem } from "@/lib/checks/sandbox/probe";
import { withConnection } from "@/lib/db/connection";
import { one, sqlOn } from "@/lib/db/database";
import { findEmbeddedDatabase, presentSecret, secretFileIn } from "@/lib/runtime/environment";
import type { Variables } from "@/lib/runtime/variables";
import { keyFits, WRONG_KEY } from "@/lib/secrets/key-proof.sql";
import { createVault } from "@/lib/secrets/vault";
import { failed, ok, skipped, warning, type Finding } from "./finding";

const GB = 1e9;
const [TOO_LITTLE_BYTES, LITTLE_BYTES] = [0.5 * GB, 3 * GB];

interface Server {
  version: string;
  durable: boolean;
  prepared: boolean;
}

/** Goes to the database itself, so that it can say what is wrong when Belfry does not start. */
export async function checkDatabase(variables: Variables): Promise<Finding> {
  const url = variables.databaseUrl ?? findEmbeddedDatabase(variables.home);
  await reachDatabase(url);
  return withConnection(url, async (client) => {
    const sql = sqlOn(client);
    const { version, durable, prepared } = await one(
      sql<Server>(
        `select split_part(current_setting('server_version'), ' ', 1) as version, to_regclass('instance') is not null as prepared,
           current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable`,
      ),
    );
    if (parseInt(version) < 15)
      return failed("database", `PostgreSQL ${version} is too old.`, "Use 15 or later.");
    if (!prepared) return failed("database", "It has no tables.", "Run `belfry start`, which makes them.");
    const secret = presentSecret(variables);
    if (!secret)
      return failed(
        "database",
        "Its secret key is missing.",
        `Put it in ${secretFileIn(variables.home)}, or set BELFRY_SECRET.`,
      );
    if (!(await keyFits(sql, createVault(secret)))) return failed("database", WRONG_KEY);
    if (durable) return ok("database", `PostgreSQL ${version}, and the secret key fits.`);
    return warning(
      "database",
      "A power cut can undo commits, and so repeat a run.",
      "Turn fsync and synchronous_commit on.",
    );
  });
}

export async function checkSandbox({ home }: Variables): Promise<Finding> {
  const refused = "Commands in managed projects are refused";
  if (!canHaveSandbox())
    return warning("sandbox", `${refused} on this system.`, "Run the workers on Linux, on x64 or arm64.");
  if (!findBubblewrap())
    return warning("sandbox", `${refused}: bubblewrap is missing.`, "Run `sudo apt-get install bubblewrap`.");
  if (!existsSync(home)) return skipped("sandbox", "There is no data folder to try it in.");
  const problem = await sandboxProblem(home);
  return problem ? warning("sandbox", `${refused}.`, problem) : ok("sandbox", "A command ran in it.");
}

export async function checkDisk({ home }: Variables): Promise<Finding> {
  if (!existsSync(home)) return skipped("disk", `There is no data folder ${home}.`);
  const { bavail, bsize } = await statfs(home);
  const free = bavail * bsize;
  const detail = `${(free / GB).toFixed(1)} GB is free for ${home}.`;
  if (free >= LITTLE_BYTES) return ok("disk", detail);
  const fix =
    "Free some space, or keep less History under Settings → General. The database stops when the disk is full.";
  return (free < TOO_LITTLE_BYTES ? failed : warning)("disk", detail, fix);
}

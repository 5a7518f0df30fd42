import { createHash } from "node:crypto";
import { chownSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { asAccountWith, PRIVATE_MOUNT_POINT, type Account } from "@/lib/base/as-account";
import { readIfPresent } from "@/lib/runtime/data-folder";
import { chooseAccount } from "./account";
import { ensurePrograms } from "./programs";

/** A PostgreSQL cluster in a data folder, and the way to run programs on it. */
export interface Cluster {
  /** Differs between data folders, and shows in the server's command line. */
  name: string;
  /** Belongs to PostgreSQL's user. The cluster's files are in `data` below it. */
  folder: string;
  /** `folder` as PostgreSQL's programs see it. */
  folderInside: string;
  programs: string;
  account: Account | undefined;
  /** Put before a command line, this runs it as the account with `folderInside` in reach. */
  wrapper: string[];
}

export function clusterFolderIn(home: string): string {
  return path.join(home, "postgres");
}

export function hasEmbeddedCluster(home: string): boolean {
  return existsSync(path.join(clusterFolderIn(home), "data"));
}

export async function locateCluster(home: string): Promise<Cluster> {
  const folder = clusterFolderIn(realpathSync(home));
  // PostgreSQL itself records the major version that made the cluster.
  const major = readIfPresent(path.join(folder, "data", "PG_VERSION"));
  const programs = await ensurePrograms(await chooseAccount(folder), major ? Number(major) : undefined);
  // Chosen again, since installing PostgreSQL adds its user.
  const account = await chooseAccount(folder);

  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (account) chownSync(folder, account.uid, account.gid);

  const name = `belfry-${createHash("sha256").update(folder).digest("hex").slice(0, 12)}`;
  return { name, folder, programs, account, ...(await chooseRoute(folder, account)) };
}

async function chooseRoute(
  folder: string,
  account: Account | undefined,
): Promise<Pick<Cluster, "folderInside" | "wrapper">> {
  if (!account || (await canWrite(folder, [], account))) return { folderInside: folder, wrapper: [] };

  const wrapper = asAccountWith(folder, account);
  if (await canWrite(PRIVATE_MOUNT_POINT, wrapper)) return { folderInside: PRIVATE_MOUNT_POINT, wrapper };

  throw new Error(
    `PostgreSQL cannot run as root, and its user (id ${account.uid}) cannot reach ${folder}. ` +
      "Set BELFRY_HOME to a folder such as /var/lib/belfry, or run `chmod o+x` on each folder above that one.",
  );
}

async function canWrite(folder: string, wrapper: string[], account?: Account): Promise<boolean> {
  const [program = "", ...args] = [...wrapper, "test", "-w", folder];
  return !(await execa(program, args, { ...account, cwd: "/", reject: false })).failed;
}

interface Invocation {
  program: string;
  args: string[];
  options: Partial<Account> & { cwd: string; env: NodeJS.ProcessEnv };
}

/** PostgreSQL sees none of Belfry's environment: no secret, and not the host's locale, zone or PG variables. */
export function invocation(cluster: Cluster, commandLine: string[]): Invocation {
  const [program = "", ...args] = [...cluster.wrapper, ...commandLine];
  const env = { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC", NODE_ENV: process.env.NODE_ENV };
  return { program, args, options: { ...(cluster.wrapper.length ? {} : cluster.account), cwd: "/", env } };
}

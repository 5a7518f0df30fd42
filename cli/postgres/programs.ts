import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import which from "which";
import { installPackage, type SystemPackage } from "@/cli/system/install";
import type { Account } from "@/lib/base/as-account";
import { condaPrefixes } from "@/lib/base/conda-prefixes";

const OLDEST_MAJOR = 15;
const PREFERRED_MAJOR = 17;

/**
 * The folder with `postgres` and `initdb`, which are installed if the machine has none.
 * A cluster opens only with the major version that made it, given as `clusterMajor`.
 */
export async function ensurePrograms(account: Account | undefined, clusterMajor?: number): Promise<string> {
  const present = await findPrograms(account, clusterMajor);
  if (present) return present;

  const wanted = packageFor(clusterMajor);
  await installPackage(wanted);
  const installed = await findPrograms(account, clusterMajor);
  if (installed) return installed;
  throw new Error(`${wanted.title} is needed, and the package manager installed another version.`);
}

async function findPrograms(account: Account | undefined, clusterMajor?: number): Promise<string | null> {
  for (const folder of candidateFolders()) {
    // Run as the account, to pass over programs that only root can reach.
    const { stdout } = await execa(path.join(folder, "postgres"), ["-V"], {
      ...account,
      cwd: "/",
      reject: false,
    });
    const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
    if (clusterMajor ? major === clusterMajor : major >= OLDEST_MAJOR) return folder;
  }
  return null;
}

function candidateFolders(): string[] {
  const onPath = which.sync("postgres", { all: true, nothrow: true }) ?? [];
  const prefixes = [
    ...subfolders("/usr/lib/postgresql", ""),
    ...subfolders("/usr", "pgsql-"),
    ...subfolders("/opt/homebrew/opt", "postgresql"),
    ...subfolders("/usr/local/opt", "postgresql"),
    ...subfolders("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ...subfolders(condaPrefixes(), "postgresql"),
    ...(process.env.CONDA_PREFIX ? [process.env.CONDA_PREFIX] : []),
  ];
  return [
    ...onPath.map((program) => path.dirname(realpathSync(program))),
    ...prefixes.map((prefix) => path.join(prefix, "bin")),
  ].filter((folder) => existsSync(path.join(folder, "initdb")));
}

/** Newest version first. */
function subfolders(parent: string, start: string): string[] {
  if (!existsSync(parent)) return [];
  const names = readdirSync(parent).filter((name) => name.startsWith(start));
  return names
    .sort()
    .reverse()
    .map((name) => path.join(parent, name));
}

function packageFor(clusterMajor?: number): SystemPackage {
  const major = clusterMajor ?? PREFERRED_MAJOR;
  return {
    title: clusterMajor
      ? `PostgreSQL ${major}, which made this database,`
      : `PostgreSQL ${OLDEST_MAJOR} or later`,
    apt: clusterMajor ? `postgresql-${major}` : "postgresql",
    brew: `postgresql@${major}`,
    conda: `postgresql=${major}`,
  };
}

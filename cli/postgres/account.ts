import { statSync } from "node:fs";
import { execa } from "execa";
import type { Account } from "@/lib/base/as-account";
import { isRoot } from "@/lib/runtime/data-folder";

/** PostgreSQL refuses to run as root, so root lends it another account. Anyone else runs it as themselves. */
export async function chooseAccount(clusterFolder: string): Promise<Account | undefined> {
  if (!isRoot()) return undefined;
  const existing = statSync(clusterFolder, { throwIfNoEntry: false });
  if (existing && existing.uid !== 0) return { uid: existing.uid, gid: existing.gid };

  const account = (await lookUp("postgres")) ?? (await lookUp("nobody"));
  if (account) return account;
  throw new Error("PostgreSQL cannot run as root. Add a user for it: useradd --system postgres");
}

async function lookUp(name: string): Promise<Account | undefined> {
  const { stdout } = await execa("id", [name], { reject: false, env: { LC_ALL: "C" } });
  const ids = /uid=(\d+).*gid=(\d+)/.exec(stdout);
  return ids ? { uid: Number(ids[1]), gid: Number(ids[2]) } : undefined;
}

import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { asAccount, asAccountWith, PRIVATE_MOUNT_POINT } from "@/lib/base/as-account";
import type { Sandbox } from "../protocol";

/** What comes before bubblewrap so that it runs as `account`, and where it then finds the folder. */
export function routeTo(folder: string, account: Sandbox["account"]): { wrapper: string[]; source: string } {
  const source = realpathSync(folder);
  if (!account) return { wrapper: [], source };
  if (isOpenToOthers(path.dirname(source))) return { wrapper: asAccount(account), source };
  return { wrapper: asAccountWith(source, account), source: PRIVATE_MOUNT_POINT };
}

function isOpenToOthers(folder: string): boolean {
  return folder === "/" || ((statSync(folder).mode & 0o001) !== 0 && isOpenToOthers(path.dirname(folder)));
}

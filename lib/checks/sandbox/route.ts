import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { Sandbox } from "../protocol";

const PRIVATE_MOUNT_POINT = "/var/tmp";

/** What comes before bubblewrap so that it runs as `account`, and where it then finds the folder. */
export function routeTo(folder: string, account: Sandbox["account"]): { wrapper: string[]; source: string } {
  const source = realpathSync(folder);
  if (!account) return { wrapper: [], source };
  const becomeAccount = ["setpriv", `--reuid=${account.uid}`, `--regid=${account.gid}`, "--clear-groups"];
  if (isOpenToOthers(path.dirname(source))) return { wrapper: becomeAccount, source };

  // A mount that only this command sees leads past a closed parent such as /root.
  const mountThenRun = `mount -n --bind "$0" ${PRIVATE_MOUNT_POINT} && exec "$@"`;
  return {
    wrapper: ["unshare", "--mount", "sh", "-c", mountThenRun, source, ...becomeAccount],
    source: PRIVATE_MOUNT_POINT,
  };
}

function isOpenToOthers(folder: string): boolean {
  return folder === "/" || ((statSync(folder).mode & 0o001) !== 0 && isOpenToOthers(path.dirname(folder)));
}

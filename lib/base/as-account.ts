export interface Account {
  uid: number;
  gid: number;
}

/** Every system has this folder, and nothing that Belfry runs needs what is in it. */
export const PRIVATE_MOUNT_POINT = "/var/tmp";

/** Put before a command line, this has root run it as the account. */
export function asAccount({ uid, gid }: Account): string[] {
  return ["setpriv", `--reuid=${uid}`, `--regid=${gid}`, "--clear-groups"];
}

/**
 * The same, for a folder under a parent that is closed to the account, such as /root. A mount that only this
 * command sees shows it at PRIVATE_MOUNT_POINT: no permission changes, and the account gains no capability.
 */
export function asAccountWith(folder: string, account: Account): string[] {
  const mountThenRun = `mount -n --bind "$0" ${PRIVATE_MOUNT_POINT} && exec "$@"`;
  return ["unshare", "--mount", "sh", "-c", mountThenRun, folder, ...asAccount(account)];
}

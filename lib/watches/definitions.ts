export const WATCH_KINDS = ["page", "feed", "mail", "uptime"] as const;

export type WatchKind = (typeof WATCH_KINDS)[number];

/** What a job watches. It is shown, copied to runs and audited, so it never holds a password. */
export type Watch = {
  kind: WatchKind;
  /** For mail, `imaps://server/folder`. */
  url: string;
  selector?: string;
  username?: string;
};

export function describeWatch({ kind, url, selector, username }: Watch): string {
  switch (kind) {
    case "page":
      return selector ? `Changes to ${selector} on ${url}` : `Changes to ${url}`;
    case "feed":
      return `New items in ${url}`;
    case "mail":
      return `New mail for ${username} at ${url}`;
    case "uptime":
      return `Whether ${url} is up`;
  }
}

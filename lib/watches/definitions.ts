type Target = {
  /** For mail, `imaps://server/folder`. */
  url: string;
  selector?: string;
  username?: string;
};

/** What a job watches. It is shown, copied to runs and audited, so it never holds a password. */
export type Watch = Target & { kind: WatchKind };

interface Wording {
  /** What it waits for, as a choice in the builder. */
  event: string;
  addressHelp?: string;
  describe(target: Target): string;
}

/** Each has a file of its name in `kinds/`, which exports its `watcher`. */
const KINDS = {
  page: {
    event: "A page changes",
    describe: ({ url, selector }) => (selector ? `Changes to ${selector} on ${url}` : `Changes to ${url}`),
  },
  feed: {
    event: "A feed has new items",
    addressHelp: "RSS, Atom or JSON Feed. A site's own address will do if its page names its feed.",
    describe: ({ url }) => `New items in ${url}`,
  },
  mail: {
    event: "New mail arrives",
    addressHelp: "For another folder than the inbox, write imap.example.com/Folder.",
    describe: ({ url, username }) => `New mail for ${username} at ${url}`,
  },
  uptime: {
    event: "A site goes down or comes back",
    addressHelp: "It is down when it does not answer, or answers with a status of 400 or above.",
    describe: ({ url }) => `Whether ${url} is up`,
  },
} satisfies Record<string, Wording>;

export type WatchKind = keyof typeof KINDS;

export const WATCH_KINDS = Object.keys(KINDS) as WatchKind[];

export function wordingOfWatch(kind: WatchKind): Wording {
  return KINDS[kind];
}

export function describeWatch(watch: Watch): string {
  return wordingOfWatch(watch.kind).describe(watch);
}

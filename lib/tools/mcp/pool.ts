import type { McpServer } from "@/lib/plugins/mcp/server";
import { connect, type Records } from "./connect";
import type { Session } from "./session";

const IDLE_MS = 120_000;

interface Entry {
  session: Promise<Session>;
  borrowers: number;
  idle?: NodeJS.Timeout;
}

/**
 * The sessions of this process, opened at the first call. Each person has their own, since a server may keep
 * state in one. An edited server gets new ones, and calls under way finish on the old.
 */
export class SessionPool {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly idleMs: number = IDLE_MS) {}

  /** `use` is not reached if the server cannot be, or if `stop` comes first. It is never tried again. */
  async withSession<Result>(
    borrower: { server: McpServer; ownerId: string; records: Records; stop: AbortSignal },
    use: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const { server, ownerId, records, stop } = borrower;
    stop.throwIfAborted();
    const key = `${ownerId} ${server.sealedEndpoint}`;
    const known = this.entries.get(key);
    const entry = known ?? { session: connect(server, records), borrowers: 0 };
    if (known) entry.session = renewed(known, () => connect(server, records));
    this.entries.set(key, entry);
    clearTimeout(entry.idle);
    entry.borrowers++;
    try {
      return await use(await unlessStopped(entry.session, stop));
    } finally {
      if (--entry.borrowers === 0) entry.idle = setTimeout(() => void this.drop(key), this.idleMs).unref();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.entries.keys()].map((key) => this.drop(key)));
  }

  private async drop(key: string): Promise<void> {
    const entry = this.entries.get(key);
    this.entries.delete(key);
    await entry?.session.then(
      (session) => session.close(),
      () => undefined,
    );
  }
}

/** A ping finds a crash or a lost session before the call goes out, so that no call needs repeating. */
function renewed({ session, borrowers }: Entry, reconnect: () => Promise<Session>): Promise<Session> {
  const isIdle = borrowers === 0;
  return session.then(
    async (old) => {
      // A server that is at work on another call may be too busy for a ping.
      if (old.isOpen && (!isIdle || (await old.answers()))) return old;
      void old.close();
      return reconnect();
    },
    // Those who wait for one attempt share its failure, or each would wait out all those before.
    isIdle ? reconnect : undefined,
  );
}

function unlessStopped<Result>(work: Promise<Result>, stop: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Error("The run was stopped."));
    stop.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => stop.removeEventListener("abort", abort));
  });
}

export const sessions = new SessionPool();

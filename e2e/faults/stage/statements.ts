/** The writes that carry a run from its slot to its destination, each known by its text. */
export const STEPS = {
  tick: /insert into runs\b/,
  fetch: /update \S*_private_jobs\b.*locked_at = now\(\)/s,
  start: /update runs\b.*"startedAt" =/s,
  record: /update runs set transcript =/,
  finish: /update runs r set claim = null/,
  claim: /update deliveries\b[^;]*?\bset status = 'sending'/,
  receipt: /update deliveries\b.*"deliveredAt" =/s,
};

export type Step = keyof typeof STEPS;

/** PostgreSQL's ReadyForQuery with no transaction open: whatever came before it has committed. */
const IDLE = Buffer.from("Z\0\0\0\x05I", "latin1");

export function endsTransaction(answer: Buffer): boolean {
  return answer.subarray(-IDLE.length).equals(IDLE);
}

/** Follows the client's half of one PostgreSQL connection. */
export class StatementReader {
  /** The first message, which names the client. */
  greeting: string | undefined;
  private unread: Buffer = Buffer.alloc(0);
  private readonly prepared = new Map<string, string>();

  /** The statements that this chunk sets off. */
  read(chunk: Buffer): string[] {
    const statements: string[] = [];
    this.unread = this.unread.length === 0 ? chunk : Buffer.concat([this.unread, chunk]);
    for (;;) {
      // Every message but the first starts with a letter for its type.
      const lengthAt = this.greeting === undefined ? 0 : 1;
      if (this.unread.length < lengthAt + 4) return statements;
      const end = lengthAt + this.unread.readInt32BE(lengthAt);
      if (this.unread.length < end) return statements;

      const type = this.unread.toString("latin1", 0, lengthAt);
      const body = this.unread.subarray(lengthAt + 4, end);
      this.unread = this.unread.subarray(end);
      if (type === "") this.greeting = body.toString();
      if (type === "Q") statements.push(body.toString());
      if (type === "P") this.prepared.set(...twoStrings(body));
      if (type === "B") statements.push(this.prepared.get(twoStrings(body)[1]) ?? "");
    }
  }
}

function twoStrings(body: Buffer): [string, string] {
  const first = body.indexOf(0);
  return [body.toString("utf8", 0, first), body.toString("utf8", first + 1, body.indexOf(0, first + 1))];
}

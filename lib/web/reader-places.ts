/** Whose reading it is, and what stops it. */
export interface ReaderClient {
  ownerId: string;
  signal: AbortSignal;
}

/** An owner holds one place at a time and then goes to the back, so that slow pages delay only their own. */
export class ReaderPlaces {
  private readonly holders = new Set<string>();
  /** By owner, in the order in which they are served. */
  private readonly lines = new Map<string, Set<() => void>>();

  constructor(private readonly most: number) {}

  /** Gives the function that leaves the place. Rejects with the signal's reason if that comes first. */
  async take({ ownerId, signal }: ReaderClient): Promise<() => void> {
    signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const line = this.lines.getOrInsert(ownerId, new Set());
      const stepOut = (): void => {
        signal.removeEventListener("abort", giveUp);
        line.delete(enter);
        if (line.size === 0) this.lines.delete(ownerId);
      };
      const giveUp = (): void => {
        stepOut();
        reject(signal.reason as Error);
      };
      const enter = (): void => {
        stepOut();
        this.holders.add(ownerId);
        resolve();
      };
      line.add(enter);
      signal.addEventListener("abort", giveUp);
      this.admit();
    });
    return () => this.leave(ownerId);
  }

  private leave(ownerId: string): void {
    this.holders.delete(ownerId);
    const line = this.lines.get(ownerId);
    this.lines.delete(ownerId);
    if (line) this.lines.set(ownerId, line);
    this.admit();
  }

  private admit(): void {
    for (const [ownerId, [enter]] of this.lines) {
      if (this.holders.size >= this.most) return;
      if (!this.holders.has(ownerId)) enter?.();
    }
  }
}

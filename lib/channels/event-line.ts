import type { Ear, Heard } from "./listening";

/** Works through a socket's events one at a time, until `end` is called or one of them fails. */
export class EventLine {
  private readonly ending = Promise.withResolvers<void>();
  readonly ended = this.ending.promise;
  private queue = Promise.resolve();
  private over = false;

  private readonly roomNames = new Map<string, string>();

  /** `nameOf` asks the platform what a room is called. */
  constructor(
    private readonly signal: AbortSignal,
    private readonly ear: Ear,
    private readonly nameOf: (chat: string) => Promise<string>,
  ) {
    signal.addEventListener("abort", this.stop);
    if (signal.aborted) this.stop();
  }

  get isOver(): boolean {
    return this.over;
  }

  /** Nothing is taken after a failure, since acknowledging that could pass over what was not stored. */
  take(work: () => Promise<unknown>): void {
    if (this.over) return;
    this.queue = this.queue.then(work).then(() => undefined);
    this.queue.catch(() => this.end());
  }

  hear(heard: Heard): void {
    const { chat, roomTitle } = heard;
    this.take(async () => {
      if (roomTitle && !this.roomNames.has(chat))
        this.roomNames.set(chat, await this.nameOf(chat).catch(() => roomTitle));
      await this.ear.hear({ ...heard, roomTitle: this.roomNames.get(chat) ?? null });
    });
  }

  end(fault?: Error): void {
    if (this.over) return;
    this.over = true;
    this.signal.removeEventListener("abort", this.stop);
    this.ending.resolve(this.queue.then(() => fault && Promise.reject(fault)));
  }

  private readonly stop = (): void => this.end();
}

import { WebFailure } from "./failure";
import type { Order, Readings } from "./read/main";
import { ReaderProcess } from "./reader-process";

// Each may take most of a gigabyte.
const MOST_READERS = 2;

const idle: ReaderProcess[] = [];
const waiting = new Set<() => void>();
let busy = 0;

/**
 * Parses something from outside in a child process. A large page takes seconds and hundreds of megabytes, and a
 * hostile one has no end, so here it would stop the heartbeat and leave its memory behind.
 */
export async function read<Kind extends keyof Readings>(
  kind: Kind,
  input: Parameters<Readings[Kind]>[0],
  signal: AbortSignal,
): Promise<Awaited<ReturnType<Readings[Kind]>>> {
  await takePlace(signal);
  try {
    const reader = idleReader() ?? new ReaderProcess();
    const report = await reader.ask({ kind, input } as Order, signal);
    if (reader.usable) idle.push(reader);
    if ("failure" in report) throw new WebFailure("unreadable", report.failure);
    return report.value as Awaited<ReturnType<Readings[Kind]>>;
  } finally {
    leavePlace();
  }
}

function idleReader(): ReaderProcess | undefined {
  let reader = idle.pop();
  while (reader && !reader.usable) reader = idle.pop();
  return reader;
}

async function takePlace(signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  if (busy < MOST_READERS) return void busy++;
  await new Promise<void>((resolve, reject) => {
    const giveUp = (): void => {
      waiting.delete(enter);
      reject(signal.reason as Error);
    };
    const enter = (): void => {
      waiting.delete(enter);
      signal.removeEventListener("abort", giveUp);
      resolve();
    };
    waiting.add(enter);
    signal.addEventListener("abort", giveUp, { once: true });
  });
}

function leavePlace(): void {
  const [next] = waiting;
  if (next) next();
  else busy--;
}

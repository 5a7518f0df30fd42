import { WebFailure } from "./failure";
import type { Order, Readings } from "./read/main";
import { ReaderPlaces, type ReaderClient } from "./reader-places";
import { ReaderProcess } from "./reader-process";

// Each may take most of a gigabyte.
const MOST_READERS = 2;

const idle: ReaderProcess[] = [];
const places = new ReaderPlaces(MOST_READERS);

/**
 * Parses something from outside in a child process. A large page takes seconds and hundreds of megabytes, and a
 * hostile one has no end, so here it would stop the heartbeat and leave its memory behind.
 */
export async function read<Kind extends keyof Readings>(
  kind: Kind,
  input: Parameters<Readings[Kind]>[0],
  client: ReaderClient,
): Promise<Awaited<ReturnType<Readings[Kind]>>> {
  const leave = await places.take(client);
  try {
    const reader = idleReader() ?? new ReaderProcess();
    const report = await reader.ask({ kind, input } as Order, client.signal);
    if (reader.usable) idle.push(reader);
    if ("failure" in report) throw new WebFailure("unreadable", report.failure);
    return report.value as Awaited<ReturnType<Readings[Kind]>>;
  } finally {
    leave();
  }
}

function idleReader(): ReaderProcess | undefined {
  let reader = idle.pop();
  while (reader && !reader.usable) reader = idle.pop();
  return reader;
}

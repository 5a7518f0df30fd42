import { readdirSync, readFileSync, statfsSync } from "node:fs";
import type { Sandbox } from "../protocol";

const MB = 2 ** 20;
// Others write to the disk too, and a command that only tidies up must be able to finish.
const DISK_SLACK_MB = 8;
// A sandbox cannot be seen into while it starts. One that stays so would run with no limit on memory.
const MOST_BLIND_LOOKS = 200;

export interface Watched {
  /** The first process of the sandbox, as the host knows it. */
  pid: number | undefined;
  outputBytes: number;
}

/**
 * Gives a function that says which limit a sandbox has passed, if any. The kernel limits memory only process by
 * process, and cgroups are closed to an ordinary user and in most containers, so the total is measured.
 */
export function watchdogOver(folder: string, { limits }: Sandbox): (watched: Watched) => string | null {
  const reserveMb = Math.min(limits.diskReserveMb, freeMb(folder) - DISK_SLACK_MB);
  let blindLooks = 0;
  return ({ pid, outputBytes }) => {
    if (outputBytes > limits.outputMb * MB) return `it printed more than ${limits.outputMb} MB`;
    if (freeMb(folder) < reserveMb) return "the server's disk is nearly full";
    const statuses = pid === undefined ? [] : statusesIn(pid);
    if (statuses.length === 0 && ++blindLooks > MOST_BLIND_LOOKS) return "its memory could not be measured";
    if (total(statuses, /^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+)/gm) > limits.memoryMb * 1024) {
      return `it used more than ${limits.memoryMb} MB of memory`;
    }
    return total(statuses, /^Threads:\s*(\d+)/gm) >= limits.processes
      ? `it reached the limit of ${limits.processes} processes`
      : null;
  };
}

function freeMb(folder: string): number {
  return unlessGone(() => {
    const { bavail, bsize } = statfsSync(folder);
    return (bavail * bsize) / MB;
  }, Infinity);
}

/** The sandbox's own /proc lists its processes and no others, however they have detached themselves. */
function statusesIn(pid: number): string[] {
  // Until bubblewrap has finished its mounts, this path still leads to the host's /proc.
  const proc = `/proc/${pid}/root/proc`;
  if (unlessGone(() => readFileSync(`${proc}/self/comm`), null)) return [];
  return unlessGone(() => readdirSync(proc), [])
    .filter((name) => /^\d+$/.test(name))
    .map((id) => unlessGone(() => statusOf(`${proc}/${id}`), ""));
}

/** A process whose first thread has ended shows its memory only under the others. */
function statusOf(process: string): string {
  const status = readFileSync(`${process}/status`, "latin1");
  if (/^RssAnon:/m.test(status)) return status;
  return readFileSync(`${process}/task/${readdirSync(`${process}/task`).at(-1)}/status`, "latin1");
}

function total(statuses: string[], field: RegExp): number {
  return [...statuses.join("").matchAll(field)].reduce((sum, [, amount]) => sum + Number(amount), 0);
}

function unlessGone<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

import { counted, excerpt } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import { cleaned } from "@/lib/secrets/mask";
import { isWebFailure, WebFailure } from "@/lib/web/failure";
import type { Cursor, CursorMove } from "./cursor.sql";
import type { WatchKind } from "./definitions";
import type { Lookout, View, Watcher } from "./kind";
import { storedPassword, type WatchingJob } from "./password";

// Kept free in a run's output for its heading and its last line.
const MARGIN_CHARS = 80;

/** A check's outcomes, and `baseline` for the first look. `move` is absent where the cursor stays as it is. */
export type WatchOutcome =
  | ({ kind: "baseline"; move: CursorMove } & View)
  | { kind: "work"; output: string; move: CursorMove }
  | { kind: "nothing-new"; move?: CursorMove }
  | { kind: "failed"; message: string }
  | { kind: "aborted" };

export interface WatchRequest {
  job: WatchingJob & { timezone: string | null };
  configuration: Configuration;
  now: number;
  signal: AbortSignal;
  /** For a watch that is not saved yet. */
  password?: string;
}

/**
 * Runs a watch against a cursor, or with none says what is there now. It writes nothing, so a dry run and a test
 * use it too: only the transaction that ends a real run's stage stores the move.
 */
export async function look(request: WatchRequest, cursor?: Cursor): Promise<WatchOutcome> {
  const { job, configuration, now } = request;
  const { checkTimeoutSeconds, checkOutputChars, allowedPrivateHosts, timezone } = configuration.settings;
  const watcher = await watcherOf(job.watch.kind);
  const heading = watcher.heading?.(job.watch) ?? "";
  const deadline = new AbortController();
  const late = new WebFailure("unreachable", `It timed out after ${checkTimeoutSeconds} s.`);
  const timer = setTimeout(() => deadline.abort(late), checkTimeoutSeconds * 1000);
  const lookout: Lookout = {
    watch: job.watch,
    ownerId: job.ownerId,
    password: request.password ?? storedPassword(job, configuration),
    allowedHosts: allowedPrivateHosts,
    signal: AbortSignal.any([request.signal, deadline.signal]),
    timeoutSeconds: checkTimeoutSeconds,
    clean: (text) => cleaned(text, configuration),
    room: Math.max(checkOutputChars - heading.length - MARGIN_CHARS, 1_000),
    timezone: job.timezone ?? timezone,
    now,
  };
  try {
    if (cursor) return outcomeOf(cursor, await caughtUp(watcher, lookout, cursor), heading, lookout.room);
    const { seen, summary, sample } = await watcher.first(lookout);
    const move = { seen: JSON.stringify(seen), untold: [], given: 0 };
    return { kind: "baseline", summary: lookout.clean(summary), sample: lookout.clean(sample), move };
  } catch (error) {
    if (request.signal.aborted) return { kind: "aborted" };
    if (isWebFailure(error)) return { kind: "failed", message: lookout.clean(error.message) };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** By its file's name, since the list of kinds is read by the pages too. Each is loaded when it is first used. */
export async function watcherOf(kind: WatchKind): Promise<Watcher<unknown>> {
  return ((await import(`./kinds/${kind}.ts`)) as { watcher: Watcher<unknown> }).watcher;
}

async function caughtUp(watcher: Watcher<unknown>, lookout: Lookout, cursor: Cursor): Promise<Cursor> {
  const { room, clean } = lookout;
  const untoldChars = cursor.untold.reduce((sum, change) => sum + change.length, 0);
  if (untoldChars >= watcher.mostUntold(room)) return cursor;
  const { seen, changes } = await watcher.again(lookout, JSON.parse(cursor.seen));
  return {
    seen: JSON.stringify(seen),
    untold: [...cursor.untold, ...changes.map((change) => excerpt(clean(change), room))],
  };
}

function outcomeOf(before: Cursor, after: Cursor, heading: string, room: number): WatchOutcome {
  const { untold } = after;
  if (untold.length === 0)
    return { kind: "nothing-new", move: after.seen === before.seen ? undefined : { ...after, given: 0 } };
  let used = 0;
  const given = untold.filter((change, index) => (used += change.length + 2) <= room || index === 0);
  const rest = untold.length - given.length;
  const more = rest > 0 && `(${counted(rest, "more change is", "more changes are")} kept for the next run.)`;
  const output = [heading, ...given, more].filter(Boolean).join("\n\n");
  return { kind: "work", output, move: { ...after, given: given.length } };
}

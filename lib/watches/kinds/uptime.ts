import { literal } from "@/lib/base/markdown";
import { statusInWords } from "@/lib/network/status";
import { formatInstant } from "@/lib/schedule";
import { isWebFailure } from "@/lib/web/failure";
import { send } from "@/lib/web/request";
import { connectionOf, LONG_BACKLOG, type Lookout, type Watcher } from "../kind";

const LONGEST_WAIT_SECONDS = 15;

interface Seen {
  downSince: number | null;
}

interface Probe {
  up: boolean;
  answered: boolean;
  why: string;
}

export const watcher: Watcher<Seen> = {
  async first(lookout) {
    const { up, why } = await probeTwice(lookout);
    return {
      seen: { downSince: up ? null : lookout.now },
      summary: `It is ${up ? "up" : "down"}. ${why}`,
      sample: "",
    };
  },

  async again(lookout, before) {
    const { watch, now, timezone, clean } = lookout;
    const { up, why } = await probeTwice(lookout);
    if (up === (before.downSince === null)) return { seen: before, changes: [] };
    const news = `<${watch.url}> is ${up ? "back up" : "down"} (${formatInstant(now, timezone)}). ${literal(clean(why))}`;
    const since =
      before.downSince === null
        ? ""
        : ` It had been down since ${formatInstant(before.downSince, timezone)}.`;
    return { seen: { downSince: up ? null : now }, changes: [news + since] };
  },

  mostUntold: LONG_BACKLOG,
};

/** One lost connection is not an outage: the server may only have closed the one that was kept from last time. */
async function probeTwice(lookout: Lookout): Promise<Probe> {
  const first = await probe(lookout);
  return first.answered ? first : probe(lookout);
}

async function probe(lookout: Lookout): Promise<Probe> {
  // Both tries must end inside the check's time, or a server that hangs would be a failure and not down.
  const timeoutSeconds = Math.min(LONGEST_WAIT_SECONDS, Math.floor(lookout.timeoutSeconds / 3));
  try {
    const { status } = await send(
      { url: new URL(lookout.watch.url) },
      { ...connectionOf(lookout), timeoutSeconds },
      0,
    );
    return { up: status < 400, answered: true, why: `It answers ${statusInWords(status)}.` };
  } catch (error) {
    if (isWebFailure(error) && error.kind === "unreachable")
      return { up: false, answered: false, why: error.message };
    throw error;
  }
}

import type { Random } from "../random";
import type { Stage } from "./stage";

export const INTERVALS = ["every 5s", "every 6s", "every 7s"];

/** What the checks that fork or never end leave running, unless their process group is ended. */
export const LINGERER = "sleep 299";

/** Out of a hundred. Every trial also has two of each oddity. */
const SHARES = {
  message: 26,
  "routed message": 24,
  "long message": 2,
  prompt: 18,
  "tool prompt": 8,
  "limited prompt": 3,
  "checked prompt": 3,
  "checked message": 2,
  "idle check": 2,
  cron: 1,
  "one-shot": 3,
  "watched prompt": 1,
  "waking prompt": 1,
  "capped prompt": 2,
  "following message": 2,
  "following prompt": 2,
};

const ODDITIES = [
  "hanging prompt",
  "slow check",
  "failing check",
  "forking check",
  "flooding check",
  "endless check",
  "endless flood",
  "watched prompt",
  "watched message",
  "waking prompt",
  "capped prompt",
  "following prompt",
  "hooked prompt",
  "hooked message",
] as const;

type Kind = keyof typeof SHARES | (typeof ODDITIES)[number];

const LEADERS_AT_HAND = 20;
const LEADER = /^(message|prompt|tool|checked|hooked|following)/;

/** A body for POST /jobs. Its name starts with its kind, and `after` is the name of a job before it. */
export interface JobBody {
  name: string;
  after?: string;
}

export function mixJobs(stage: Stage, count: number, random: Random): JobBody[] {
  const kinds: Kind[] = [...ODDITIES, ...ODDITIES];
  while (kinds.length < count) kinds.push(random.weighted(SHARES));
  const follows = (kind: Kind): boolean => kind.startsWith("following");
  const leaders: string[] = [];
  return kinds
    .sort((a, b) => Number(follows(a)) - Number(follows(b)) || Number(isCapped(a)) - Number(isCapped(b)))
    .map((kind, index) => {
      const name = `${kind} ${index}`;
      // From the latest few, so that some follow a follower.
      const start = follows(kind)
        ? { after: random.pick(leaders.slice(-LEADERS_AT_HAND)) }
        : { schedule: random.pick(INTERVALS) };
      if (LEADER.test(kind)) leaders.push(name);
      const route = { scope: "instance", notifyChannelId: random.pick(stage.channelIds) };
      return { name, ...start, ...route, ...fieldsOf(kind, name, stage, random) };
    });
}

/** These are the owner's personal jobs, under the account's cap. Made one after another, they fall due together. */
export function isCapped(jobName: string): boolean {
  return jobName.startsWith("capped");
}

function fieldsOf(kind: Kind, name: string, { checkLog, feedOrigin }: Stage, random: Random): object {
  const prompt = `Prompt of ${name}.`;
  const message = "First edition.";
  // A process id alone comes round again within a soak.
  const signIn = `token="$$-$(date +%s)"; echo "${name},$token" >> '${checkLog}'`;
  const check = (rest: string): string => `${signIn}; echo "$token"; ${rest}`;
  const linger = `${LINGERER} & echo $! >> '${checkLog}.children'`;
  const watch = { kind: "feed", url: `${feedOrigin}/${encodeURIComponent(name)}` };
  switch (kind) {
    case "message":
      return { message, notifyChannelId: null };
    case "routed message":
    case "following message":
      return { message };
    case "long message":
      return { message: message.padEnd(5000, "-") };
    case "prompt":
      return { prompt, mode: random.pick(["fresh", "continue"]) };
    case "tool prompt":
    case "waking prompt":
    case "following prompt":
      return { prompt };
    case "limited prompt":
      return { prompt, model: "limited/small" };
    case "checked prompt":
      return { prompt, check: check("true") };
    case "checked message":
      return { message, check: check("true") };
    case "idle check":
      return { prompt, check: signIn };
    case "cron":
      return { prompt, schedule: "* * * * *" };
    case "one-shot":
      return { prompt, schedule: `in ${5 + random.below(35)}s` };
    case "watched prompt":
      return { prompt, watch };
    case "watched message":
      return { message, watch };
    case "hooked prompt":
      return { prompt, webhook: true };
    case "hooked message":
      return { message, webhook: true };
    case "capped prompt":
      return { prompt, scope: "personal", schedule: INTERVALS[0] };
    case "hanging prompt":
      return { prompt, timeoutSeconds: 2 };
    case "slow check":
      return { message, check: check("sleep 3") };
    case "failing check":
      return { prompt, check: check("exit 3") };
    case "forking check":
      return { message, check: check(`for child in 1 2 3 4 5; do ${linger}; done`) };
    case "flooding check":
      return { message, check: check("yes | head -c 2000000") };
    case "endless check":
      return { message, check: check(`trap '' TERM; ${linger}; wait`), timeoutSeconds: 2 };
    case "endless flood":
      return { message, check: check("yes"), timeoutSeconds: 1 };
  }
}

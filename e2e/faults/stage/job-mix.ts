import type { Random } from "../random";
import type { Stage } from "./stage";

export const INTERVALS = ["every 5s", "every 6s", "every 7s"];

/** What the checks that fork or never end leave running, unless their process group is ended. */
export const LINGERER = "sleep 299";

/** Out of a hundred. The rest are the oddities, of which every trial has two each. */
const SHARES = {
  message: 30,
  "routed message": 28,
  "long message": 2,
  prompt: 18,
  "tool prompt": 8,
  "limited prompt": 3,
  "checked prompt": 3,
  "checked message": 2,
  "idle check": 2,
  cron: 1,
  "one-shot": 3,
};

const ODDITIES = [
  "hanging prompt",
  "slow check",
  "failing check",
  "forking check",
  "flooding check",
  "endless check",
  "endless flood",
] as const;

type Kind = keyof typeof SHARES | (typeof ODDITIES)[number];

/** The bodies for POST /jobs. A job's name starts with its kind. */
export function mixJobs(stage: Stage, count: number, random: Random): object[] {
  const kinds: Kind[] = [...ODDITIES, ...ODDITIES];
  while (kinds.length < count) kinds.push(random.weighted(SHARES));
  return kinds.map((kind, index) => ({
    name: `${kind} ${index}`,
    scope: "instance",
    schedule: random.pick(INTERVALS),
    notifyChannelId: random.pick(stage.channelIds),
    ...fieldsOf(kind, `${kind} ${index}`, stage.checkLog, random),
  }));
}

function fieldsOf(kind: Kind, name: string, checkLog: string, random: Random): object {
  const prompt = `Prompt of ${name}.`;
  const message = "First edition.";
  // A process id alone comes round again within a soak.
  const signIn = `token="$$-$(date +%s)"; echo "${name},$token" >> '${checkLog}'`;
  const check = (rest: string): string => `${signIn}; echo "$token"; ${rest}`;
  const linger = `${LINGERER} & echo $! >> '${checkLog}.children'`;
  switch (kind) {
    case "message":
      return { message, notifyChannelId: null };
    case "routed message":
      return { message };
    case "long message":
      return { message: message.padEnd(5000, "-") };
    case "prompt":
      return { prompt, mode: random.pick(["fresh", "continue"]) };
    case "tool prompt":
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

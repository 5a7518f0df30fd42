export interface Guard {
  file: string;
  /** The text that is replaced, and what takes its place. */
  removal: [string, string];
  /** The rule that a trial must then report as broken. */
  breaks: string;
}

/** What the promises rest on. A trial that passes without one of these is not looking hard enough. */
export const GUARDS: Record<string, Guard> = {
  "start-once": {
    file: "lib/runs/start.sql.ts",
    removal: [
      `r.status::text = 'queued' and coalesce`,
      `r.status in ('queued', 'running', 'interrupted') and coalesce`,
    ],
    breaks: "a prompt runs once",
  },
  "no-retry-after-output": {
    file: "lib/runs/retry.ts",
    removal: ["|| acted ||", "||"],
    breaks: "a prompt runs once",
  },
  "resume-in-place": {
    file: "lib/agent/loop.ts",
    removal: ["calls.slice(progress.answered)", "calls"],
    breaks: "a tool call is made once",
  },
  rescue: {
    file: "lib/runs/rescue.sql.ts",
    removal: ["if (abandoned.length === 0) return;", "if (abandoned.length >= 0) return;"],
    breaks: "every run finishes",
  },
  "late-result": {
    file: "lib/runs/finish.sql.ts",
    removal: ["r.claim = o.claim", "r.claim = o.claim and r.status = 'running'"],
    breaks: "a model's answer is on its run",
  },
  "fixed-grid": {
    file: "lib/schedule/settle-due.ts",
    removal: ["const following = slotAfter(timing, slot);", "const following = slotAfter(timing, now);"],
    breaks: "a record stands for real slots",
  },
  "in-order": {
    file: "lib/delivery/claim.sql.ts",
    removal: ["position = (select min(position)", "position >= (select min(position)"],
    breaks: "a job's results arrive in order",
  },
  "keep-changes": {
    file: "lib/runs/watch.ts",
    removal: [`["succeeded", "quiet"].includes`, `["succeeded", "quiet", "failed"].includes`],
    breaks: "no change is lost",
  },
  "forget-told": {
    file: "lib/watches/cursor.sql.ts",
    removal: ["untold = untold[given + 1:], given = 0", "given = 0"],
    breaks: "a change is reported once",
  },
  "follow-success": {
    file: "lib/runs/triggers/follow.ts",
    removal: [`status === "succeeded" && ownerId`, "ownerId"],
    breaks: "a follower runs once for each success",
  },
  "waiting-calls": {
    file: "lib/runs/triggers/receive.ts",
    removal: ["runs.push(runOf(arrival, error", `if (arrival.source) runs.push(runOf(arrival, error`],
    breaks: "a call to a webhook runs once",
  },
  "wake-up-set": {
    file: "lib/tools/scheduling.ts",
    removal: ["(await abilities()).callTool({ ...place, ruled: true }, name, input)", `({ text: "Set." })`],
    breaks: "a wake-up fires once",
  },
  reserve: {
    file: "lib/usage/allowance.ts",
    removal: ["reserved !== null &&", "reserved !== null && false &&"],
    breaks: "a cap holds",
  },
  "step-usage": {
    file: "lib/runs/step-usage.sql.ts",
    removal: ["r.claim = s.claim", "false"],
    breaks: "usage is counted once",
  },
  "repeats-shown": {
    file: "lib/delivery/after-send.ts",
    removal: ["unknownSends: unknownSends + 1", "unknownSends"],
    breaks: "a repeat comes once, and is shown",
  },
};

import { expect, test } from "vitest";
import type { Arrival, Evidence, ModelCall, RunRecord } from "../evidence";
import { expectedSlots } from "./expected-slots";
import { judge } from "./judge";

const edition = (at: number, schedule: string, enabled = true) => ({ at, schedule, enabled, message: null });

/** A checked prompt that ran well at 5, 10 and 15 seconds, and was then paused. */
function soundHistory() {
  const each = <Item>(make: (n: number) => Item) => [make(1), make(2), make(3)] as [Item, Item, Item];
  return {
    jobs: [
      {
        id: "job",
        name: "Job",
        routed: true,
        manualRuns: [],
        editions: [edition(0, "every 5s"), edition(17_000, "every 5s", false)],
      },
    ] as [Evidence["jobs"][0]],
    runs: each<RunRecord>((n) => ({
      id: `run${n}`,
      jobId: "job",
      jobName: "Job",
      trigger: "schedule",
      cause: null,
      status: "succeeded",
      reason: null,
      slot: n * 5000,
      missedCount: null,
      missedUntil: null,
      started: true,
      workerId: "worker",
      output: `Answer ${n}.`,
      checkOutput: `token${n}`,
      baseline: null,
      items: [],
      tokens: 0,
      posted: true,
      deliveries: [{ id: `delivery${n}`, status: "delivered", unknownSends: 0 }],
    })),
    modelCalls: each<ModelCall>((n) => ({
      jobName: "Job",
      minute: "00:00",
      answer: "result",
      tokens: 10,
      text: `Answer ${n}.`,
    })),
    checkStarts: each((n) => ({ jobName: "Job", token: `token${n}` })),
    arrivals: each<Arrival>((n) => ({
      id: `delivery${n}`,
      runId: `run${n}`,
      text: `Job\n\nAnswer ${n}.`,
      answer: "accepted",
    })),
    toolHits: [{ mark: "write-1" }],
    toolCalls: [
      { mark: "write-1", state: "done", approval: "approved", runStatus: "succeeded", runTokens: 10 },
    ] as [Evidence["toolCalls"][0]],
    hookCalls: [] as Evidence["hookCalls"],
    wakeUpCalls: [] as Evidence["wakeUpCalls"],
    capReadings: [{ cap: 100, served: 90 }],
    spending: { cappedTokens: 95, uncappedTokens: 0, reservations: 0 },
    killedWorkerIds: [] as string[],
  };
}

type History = ReturnType<typeof soundHistory>;
type Change = (history: History) => unknown;

function rulesBrokenBy(change: Change) {
  const history = soundHistory();
  change(history);
  return [...new Set(judge(history).map(({ rule }) => rule))];
}

const NO_RESULT = { output: null, posted: false, deliveries: [] };
const dropLast: Change = (h) => [h.runs, h.modelCalls, h.checkStarts, h.arrivals].map((log) => log.pop());
const lastEndsAs = (h: History, status: RunRecord["status"]) => {
  Object.assign(h.runs[2], { ...NO_RESULT, status });
  h.arrivals.pop();
};
const callAgain = (h: History, answer: ModelCall["answer"]) =>
  h.modelCalls.push({ ...h.modelCalls[0], answer, text: "Again." });
const lastTwoMissed = (h: History, missedCount: number) => {
  const missed = {
    status: "skipped",
    reason: "missed",
    missedCount,
    missedUntil: 15_000,
    started: false,
  } as const;
  const record = { ...h.runs[1], ...NO_RESULT, ...missed, checkOutput: null };
  dropLast(h);
  dropLast(h);
  h.runs.push(record);
};

test.each<[string, Change]>([
  ["nothing amiss", () => {}],
  ["a missed run that counts its slots", (h) => lastTwoMissed(h, 2)],
  ["a retry after an error with no output", (h) => callAgain(h, "overloaded")],
  [
    "an answer that died with its worker",
    (h) => [lastEndsAs(h, "interrupted"), h.killedWorkerIds.push("worker")],
  ],
  [
    "a slot that may have come after a removal",
    (h) => [dropLast(h), (h.jobs[0].removed = { after: 14_990, before: 15_010 })],
  ],
  [
    "a repeat that is shown",
    (h) => [h.arrivals.push(h.arrivals[0]), (h.runs[0].deliveries[0]!.unknownSends = 1)],
  ],
  ["a result shown as parked", (h) => [h.arrivals.pop(), (h.runs[2].deliveries[0]!.status = "parked")]],
  [
    "a thawed worker's late result",
    (h) => [(h.runs[0].status = "interrupted"), h.arrivals.push(h.arrivals.shift()!)],
  ],
])("%s breaks no rule", (_history, change) => {
  expect(rulesBrokenBy(change)).toEqual([]);
});

test.each<[string, string, Change]>([
  ["a slot with no record", "a slot has exactly one record", dropLast],
  [
    "two records of a slot",
    "a slot has exactly one record",
    (h) => h.runs.push({ ...h.runs[0], id: "twin" }),
  ],
  ["a slot that drifted", "a record stands for real slots", (h) => h.runs[2].slot++],
  ["a run while paused", "a record stands for real slots", (h) => (h.jobs[0].editions[1]!.at = 14_000)],
  [
    "a run after a removal",
    "a record stands for real slots",
    (h) => (h.jobs[0].removed = { after: 11_000, before: 12_000 }),
  ],
  ["a wrong count of missed slots", "a record stands for real slots", (h) => lastTwoMissed(h, 3)],
  ["a Run now that vanished", "Run now leaves a run", (h) => h.jobs[0].manualRuns.push("gone")],
  ["a run left running", "every run finishes", (h) => lastEndsAs(h, "running")],
  ["a corrupt job that went unnoticed", "a corrupt job is set aside", (h) => (h.jobs[0].corrupted = true)],
  ["a sound job set aside", "a sound job is carried out", (h) => (h.runs[0].reason = "invalid")],
  [
    "an old text sent after an edit",
    "a slot runs the job as it then was",
    (h) => (h.jobs[0].editions[0]!.message = "New"),
  ],
  ["a second answer", "a prompt runs once", (h) => callAgain(h, "result")],
  ["a retry after half an answer", "a prompt runs once", (h) => callAgain(h, "half")],
  ["retries without end", "a prompt runs once", (h) => [1, 2, 3, 4].map(() => callAgain(h, "overloaded"))],
  ["a result that no model gave", "a result comes from a call of its own", (h) => h.modelCalls.pop()],
  [
    "an answer lost by a living worker",
    "a model's answer is on its run",
    (h) => lastEndsAs(h, "interrupted"),
  ],
  ["a second check", "a check runs once", (h) => h.checkStarts.push({ jobName: "Job", token: "again" })],
  [
    "one check's output used twice",
    "a check's output comes from a start of its own",
    (h) => (h.runs[1].checkOutput = "token1"),
  ],
  [
    "a result with no delivery",
    "a result is on its way",
    (h) => [h.arrivals.pop(), (h.runs[2].deliveries = [])],
  ],
  ["a result in no conversation", "a result is on its way", (h) => (h.runs[2].posted = false)],
  ["a delivery that never came", "a result arrives or is shown as undelivered", (h) => h.arrivals.pop()],
  [
    "a refusal taken for success",
    "a result arrives or is shown as undelivered",
    (h) => (h.arrivals[0].answer = "refused"),
  ],
  [
    "a delivery left sending",
    "a result arrives or is shown as undelivered",
    (h) => (h.runs[0].deliveries[0]!.status = "sending"),
  ],
  ["a hidden repeat", "a repeat comes once, and is shown", (h) => h.arrivals.push(h.arrivals[0])],
  [
    "a third send",
    "a repeat comes once, and is shown",
    (h) => [h.arrivals.push(h.arrivals[0], h.arrivals[0]), (h.runs[0].deliveries[0]!.unknownSends = 2)],
  ],
  [
    "a repeat under a new id",
    "a result has one id, stored before it is sent",
    (h) => h.arrivals.push({ ...h.arrivals[0], id: "new" }),
  ],
  ["a changed text", "what arrives is the stored result", (h) => (h.arrivals[0].text = "Other")],
  ["results that changed places", "a job's results arrive in order", (h) => h.arrivals.reverse()],
  [
    "a send with no run",
    "what arrives has a run",
    (h) => h.arrivals.push({ ...h.arrivals[0], runId: "unstored" }),
  ],
])("%s breaks the rule “%s”", (_history, rule, change) => {
  expect(rulesBrokenBy(change)).toContain(rule);
});

test("slots follow replans and pauses, and not other edits", () => {
  const editions = [
    edition(0, "every 5s"),
    edition(7000, "every 5s"),
    edition(10_000, "every 7s"),
    edition(20_000, "every 7s", false),
    edition(30_000, "* * * * *"),
    edition(130_000, "in 9s"),
  ];
  expect(expectedSlots(editions, 999_000)).toEqual([5000, 10_000, 17_000, 60_000, 120_000, 139_000]);
});

test.each<[string, Change]>([
  ["a tool call is made once", (h) => h.toolHits.push({ mark: "write-1" })],
  ["a tool call is on its run", (h) => h.toolHits.push({ mark: "read-2" })],
  ["a call that asks is approved first", (h) => (h.toolCalls[0].approval = "denied")],
  ["a call that is shown as made was made", (h) => h.toolHits.pop()],
  [
    "a request ends with its run",
    (h) =>
      h.toolCalls.push({
        mark: "write-2",
        state: "waiting",
        approval: "pending",
        runStatus: "cancelled",
        runTokens: 10,
      }),
  ],
])("a history of tool calls can break “%s”", (rule, change) => {
  expect(rulesBrokenBy(change)).toEqual([rule]);
});

/** A record that never started, and so asks nothing of the other rules. */
const bare = (h: History, fields: Partial<RunRecord>) =>
  h.runs.push({
    ...h.runs[0],
    ...NO_RESULT,
    status: "cancelled",
    started: false,
    checkOutput: null,
    id: "more",
    ...fields,
  });
const watched = (h: History, ...items: number[][]) => {
  bare(h, { trigger: "manual", slot: 0, status: "skipped", reason: "nothing-new", baseline: 1 });
  items.forEach((given, index) => (h.runs[index]!.items = given));
};
const followed = (h: History, ...causes: string[]) => {
  const editions = [{ ...edition(0, ""), schedule: null }];
  h.jobs.push({ ...h.jobs[0], id: "follower", name: "Follower", leaderId: "job", editions });
  for (const cause of causes) bare(h, { jobId: "follower", trigger: "after", cause });
};
const called = (h: History, ...ids: string[]) => {
  h.hookCalls.push({ body: "Call", runIds: ["first", "first"] });
  for (const id of ids) bare(h, { id, trigger: "webhook", cause: "Call" });
};
const woken = (h: History, state: string, times: number) => {
  h.wakeUpCalls.push({ name: "wake-1", state });
  for (let time = 0; time < times; time++) bare(h, { jobId: "wake-up", jobName: "wake-1" });
};

test.each<[string, string[], Change]>([
  ["changes that come in turn", [], (h) => watched(h, [2], [3, 4], [5])],
  ["a change passed over", ["no change is lost"], (h) => watched(h, [2], [4])],
  ["a change told again", ["a change is reported once"], (h) => watched(h, [2], [2, 3])],
  ["a follower of each success", [], (h) => followed(h, "run1", "run2", "run3")],
  [
    "a success with no follower",
    ["a follower runs once for each success"],
    (h) => followed(h, "run1", "run3"),
  ],
  [
    "two followers of one",
    ["a follower runs once for each success"],
    (h) => followed(h, "run1", "run2", "run3", "run3"),
  ],
  ["a call sent twice and run once", [], (h) => called(h, "first")],
  ["a call that vanished", ["a call to a webhook runs once"], (h) => called(h)],
  ["a call run twice", ["a call to a webhook runs once"], (h) => called(h, "first", "second")],
  ["a wake-up whose setter died", [], (h) => woken(h, "started", 1)],
  ["a wake-up that never came", ["a wake-up fires once"], (h) => woken(h, "done", 0)],
  ["a wake-up that came twice", ["a wake-up fires once"], (h) => woken(h, "done", 2)],
  ["an earlier cap that was passed", ["a cap holds"], (h) => h.capReadings.unshift({ cap: 50, served: 51 })],
  ["a reservation at rest", ["no reservation is left behind"], (h) => h.spending.reservations++],
  ["a capped call left out", ["usage is counted once"], (h) => (h.spending.cappedTokens = 80)],
  ["tokens that no run has", ["usage is counted once"], (h) => h.spending.uncappedTokens++],
  ["a tool call that cost nothing", ["usage is counted once"], (h) => (h.toolCalls[0].runTokens = 0)],
])("%s breaks the rules %j", (_history, rules, change) => {
  expect(rulesBrokenBy(change)).toEqual(rules);
});

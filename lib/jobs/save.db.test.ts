import { expect, test } from "vitest";
import { problemOf } from "@/e2e/support/problem";
import type { Job, Jobs } from "@/e2e/support/records";
import { openWorkbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";

const HOUR = 3_600_000;

test("a job is stored in its clean form, with blanks and nulls as none, and has not run", async () => {
  const bench = await openWorkbench();
  for (const [typed, schedule] of [
    ["Every 15 min", "every 15m"],
    [" every\t2  hours ", "every 2h"],
    ["daily at 7:30pm", "daily 19:30"],
    ["weekly Sunday 20:00", "weekly sun 20:00"],
  ]) {
    expect(await bench.addJob({ schedule: typed })).toMatchObject({ schedule, status: "active" });
  }
  const none = { check: " ", model: "", notifyChannelId: "", conversationSessionId: null, prompt: "" };
  const job = await bench.addJob({
    ...none,
    name: " Tea ",
    message: "Hi",
    timezone: "asia/tokyo",
    hours: "5–21",
  });
  expect(job).toMatchObject({ name: "Tea", timezone: "Asia/Tokyo", hours: "5-21", scope: "personal" });
  expect(job).toMatchObject({
    check: null,
    model: null,
    notifyChannelId: null,
    prompt: null,
    recentRuns: [],
  });
  expect(job.conversationSessionId).toBe(job.route.conversationId);
  expect(await bench.api.get(`/jobs/${job.id}`)).toEqual(job);
  expect(await bench.addJob({ enabled: false })).toMatchObject({ status: "paused", nextRunAt: null });
});

test("bad input is refused with its field and cause, on creating and on editing, and changes nothing", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ schedule: "daily 09:00" });
  const cases: [field: string, value: unknown, cause: RegExp][] = [
    ["name", "  ", /Give it a name/],
    ["name", "n".repeat(201), /200/],
    ["name", null, /expected string/],
    ["name", "a\0b", /NUL/],
    ["schedule", "", /schedule/],
    ["schedule", 5, /expected string/],
    ["schedule", "0 0 30 2 *", /never/],
    ["schedule", "at 2020-01-01T00:00:00", /past/],
    ["schedule", "x".repeat(501), /500/],
    ["timezone", "Mars/Olympus", /Mars/],
    ["timezone", "x".repeat(101), /at most 100/],
    ["hours", "10-12", /exclude every slot/],
    ["hours", 9, /expected string/],
    ["message", "m".repeat(100_001), /100,000/],
    ["message", ["a"], /expected string/],
    ["message", "\ud800", /broken character/],
    ["model", "nobody/none", /No model provider/],
    ["notifyChannelId", "team", /not an id/],
    ["notifyChannelId", newId(), /no such channel/],
    ["conversationSessionId", newId(), /no such conversation/],
    ["scope", "global", /personal/],
    ["retry", "never", /quick/],
    ["enabled", "false", /expected boolean/],
    ["timeoutSeconds", 0, /1 to 86,400/],
    ["timeoutSeconds", "60", /whole number/],
    ["timeoutSeconds", 1e30, /whole number/],
    ["cron", "* * * * *", /not a field/],
    ["status", "paused", /not a field/],
  ];
  for (const [field, value, cause] of cases) {
    const expected = { status: 400, code: "invalid-input", field, detail: expect.stringMatching(cause) };
    const body = { name: "Job", schedule: "daily 09:00", message: "Hi", [field]: value };
    expect.soft(await problemOf(bench.api.request("POST", "/jobs", body))).toMatchObject(expected);
    expect
      .soft(await problemOf(bench.api.request("PATCH", `/jobs/${job.id}`, { [field]: value })))
      .toMatchObject(expected);
  }
  expect(await problemOf(bench.api.request("POST", "/jobs", {}))).toMatchObject({
    detail: "“name” is required.",
  });
  expect((await bench.api.get<Jobs>("/jobs")).items).toEqual([job]);
});

test("a job has exactly one action, and naming the other replaces it", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const edit = (change: object) => bench.api.request("PATCH", `/jobs/${job.id}`, change);
  expect(await problemOf(edit({ prompt: "a", message: "b" }))).toMatchObject({
    status: 400,
    field: "message",
  });
  expect(await problemOf(edit({ message: "" }))).toMatchObject({ status: 400, field: "message" });
  expect(await (await edit({ prompt: "Go" })).json()).toMatchObject({ prompt: "Go", message: null });
});

test("a job that was read can be sent back whole, to change it or to copy it", async () => {
  const bench = await openWorkbench();
  for (const schedule of ["every 1h", "in 10m", "weekdays 09:00"]) {
    const job = await bench.addJob({ schedule });
    const saved = await bench.api.patch<Job>(`/jobs/${job.id}`, { ...job, name: "Renamed" });
    expect(saved).toEqual({ ...job, name: "Renamed", revision: 2, updatedAt: saved.updatedAt });

    const copy = await bench.api.post<Job>("/jobs", saved);
    expect(copy.id).not.toBe(job.id);
    expect(await bench.api.patch(`/jobs/${copy.id}`, job)).toMatchObject({ id: copy.id, name: "Job" });
    const mistyped = bench.api.request("PATCH", `/jobs/${job.id}`, { ...saved, promt: "Go" });
    expect(await problemOf(mistyped)).toMatchObject({ status: 400, field: "promt" });
  }
});

test("only the schedule, zone, hours and resuming replan a job", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const planned = new Date(Date.now() + HOUR / 2);
  const nextAfter = async (change: object) => {
    await bench.makeDue([job], planned);
    return bench.api.patch<Job>(`/jobs/${job.id}`, change);
  };
  for (const change of [
    {},
    { name: "B" },
    { check: "true" },
    { schedule: "Every 1 hour" },
    { enabled: true },
    { scope: "instance" },
  ]) {
    expect((await nextAfter(change)).nextRunAt).toBe(planned.toISOString());
  }
  for (const change of [{ schedule: "every 2h" }, { timezone: "Asia/Tokyo" }, { hours: "0-23" }]) {
    const saved = await nextAfter(change);
    expect(Date.parse(saved.nextRunAt!) - Date.parse(saved.updatedAt)).toBe(2 * HOUR);
  }
  expect(await nextAfter({ enabled: false })).toMatchObject({
    status: "paused",
    nextRunAt: null,
    upcoming: [],
  });
  const resumed = await bench.api.patch<Job>(`/jobs/${job.id}`, { enabled: true });
  expect(Date.parse(resumed.nextRunAt!) - Date.parse(resumed.updatedAt)).toBe(2 * HOUR);
  expect(await bench.runsOf(job)).toEqual([]);
});

test("a job replanned after the clock was set back passes over the slot that it has had", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ schedule: "monthly 1 09:00" });
  await bench.tickAt(job.nextRunAt!);
  expect(await bench.api.patch(`/jobs/${job.id}`, { hours: "8-10" })).toMatchObject({
    status: "active",
    nextRunAt: job.upcoming[1],
  });
});

test("a slot that is due at an edit runs as the job was", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ message: "Old" });
  await bench.makeDue([job], new Date(Date.now() - 1000));
  await bench.api.patch(`/jobs/${job.id}`, { message: "New", schedule: "every 2h" });
  const [run] = await bench.runsOf(job);
  expect(await bench.api.get(`/runs/${run!.id}`)).toMatchObject({
    status: "queued",
    job: { message: "Old" },
  });

  await bench.api.delete(`/jobs/${job.id}`);
  expect(await bench.api.get(`/runs/${run!.id}`)).toMatchObject({ status: "cancelled", jobExists: false });
});

test("of two edits to one revision, one is told of the conflict", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const answers = await Promise.all(
    ["A", "B"].map((name) => bench.api.request("PATCH", `/jobs/${job.id}`, { name, revision: 1 })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await bench.api.get(`/jobs/${job.id}`)).toMatchObject({
    name: answers[0]!.ok ? "A" : "B",
    revision: 2,
  });
});

test("filing moves where a job is shown and nothing else; a new scope starts a new conversation", async () => {
  const bench = await openWorkbench();
  const folder = (await bench.addJob()).conversationSessionId;
  const shared = await bench.addJob({ scope: "instance" });
  const job = await bench.addJob({ conversationSessionId: folder });
  const path = `/jobs/${job.id}`;
  expect(job.conversationSessionId).toBe(folder);
  expect(job.route.conversationId).not.toBe(folder);
  const misfiled = bench.api.request("PATCH", path, { conversationSessionId: shared.conversationSessionId });
  expect(await problemOf(misfiled)).toMatchObject({ status: 400, field: "conversationSessionId" });

  const moved = await bench.api.patch<Job>(path, { ...job, scope: "instance", name: "Moved" });
  expect(moved).toMatchObject({
    scope: "instance",
    owner: null,
    conversationSessionId: moved.route.conversationId,
  });
  expect(moved.route.conversationId).not.toBe(job.route.conversationId);
  expect(await bench.api.get(`/conversations/${moved.route.conversationId}`)).toMatchObject({
    title: "Moved",
  });
});

test("a route is fixed at saving, and a broken one falls back to nobody", async () => {
  const bench = await openWorkbench();
  const [first, second] = [await bench.addWebhook("first"), await bench.addWebhook("second")];
  const early = await bench.addJob({ scope: "instance" });
  expect(early.warnings).toEqual([expect.stringContaining("No notification channel")]);
  await bench.api.patch("/settings", { notificationChannelId: first.id });
  const job = await bench.addJob({ scope: "instance" });
  expect((await bench.addJob()).route.channelId).toBeNull();

  await bench.api.patch("/settings", { notificationChannelId: second.id });
  await bench.api.delete(`/channels/${first.id}`);
  expect(await bench.api.get(`/jobs/${early.id}`)).toMatchObject({ route: { channelId: null } });
  expect(await bench.api.patch(`/jobs/${job.id}`, { name: "Renamed" })).toMatchObject({
    route: { channelId: first.id },
    warnings: [expect.stringContaining("removed")],
  });
  expect(await bench.api.patch(`/jobs/${job.id}`, { notifyChannelId: null })).toMatchObject({
    route: { channelId: second.id },
  });
});

test("an account's limit holds when requests come together, and instance jobs are not counted", async () => {
  const bench = await openWorkbench();
  await bench.api.patch("/settings", { jobsPerAccount: 3 });
  const body = { name: "Job", schedule: "hourly", message: "Hi" };
  const answers = await Promise.all(
    Array.from({ length: 30 }, () => bench.api.request("POST", "/jobs", body)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, ...Array(27).fill(422)]);

  const shared = await bench.addJob({ scope: "instance" });
  expect(
    await problemOf(bench.api.request("PATCH", `/jobs/${shared.id}`, { scope: "personal" })),
  ).toMatchObject({
    code: "limit-reached",
    detail: expect.stringContaining("at most 3"),
  });
});

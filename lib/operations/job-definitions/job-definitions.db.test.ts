import { expect, onTestFinished, test, vi } from "vitest";
import type { Answers, Job } from "@/e2e/support/records";
import { openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { LIMITS } from "@/lib/base/limits";

type Applied = Answers["jobDefinitions"]["apply"];

const exported = async ({ api }: Workbench) =>
  (await api.get<{ items: object[] }>("/job-definitions?limit=500")).items;
const apply = async ({ api }: Workbench, jobs: object[], path = "/job-definitions") =>
  (await api.post<Applied>(path, { jobs })).jobs;
const outcomes = (jobs: Applied["jobs"]) => jobs.map(({ outcome }) => outcome);
const HELLO = { name: "Hello", schedule: "daily 09:00", message: "Hello" };

async function furnished() {
  const bench = await openWorkbench();
  await bench.addModel({ apiKey: "the-key-of-the-provider", prices: { small: { input: 1, output: 1 } } });
  const project = await bench.api.post<{ id: string }>("/projects", { name: "Reports", kind: "managed" });
  return { bench, channel: await bench.addWebhook("team"), project };
}

test("an export changes nothing where it came from, and makes the same jobs elsewhere", async () => {
  const { bench, channel, project } = await furnished();
  const twin = await bench.addJob({
    name: "Twin",
    hours: "5-21",
    timezone: "Asia/Tokyo",
    notifyChannelId: channel.id,
  });
  await bench.addJob({
    name: "Twin",
    enabled: false,
    scope: "personal",
    maxRuns: 3,
    skipDates: ["2090-01-01"],
    endsAt: "2091-01-01",
  });
  await bench.addJob({
    name: "Follower",
    schedule: null,
    after: twin.id,
    prompt: "Go on",
    model: "local/small",
    budget: { costPerMonth: 2.5 },
  });
  await bench.addJob({ name: "Soon", schedule: "in 3h", scope: "instance", deleteAfter: false });
  await bench.addJob({ name: "Hooked", schedule: null, webhook: true, scope: "instance" });
  await bench.addJob({
    name: "Report",
    message: null,
    skill: "calendar",
    params: "a week",
    check: "ls",
    projectId: project.id,
    mode: "continue",
  });
  await bench.addJob({
    name: "Page",
    watch: { kind: "page", url: "https://example.com/", selector: "main" },
    jitterSeconds: 30,
  });

  const file = await exported(bench);
  expect(file[0]).toEqual({
    key: twin.id,
    name: "Twin",
    schedule: "every 1h",
    timezone: "Asia/Tokyo",
    hours: "5-21",
    message: "Hello",
    channel: "team",
  });
  expect(new Set(outcomes(await apply(bench, file)))).toEqual(new Set(["unchanged"]));

  const { bench: empty } = await furnished();
  const applied = await apply(empty, file.toReversed());
  expect(applied.find(({ name }) => name === "Hooked")?.webhookUrl).toMatch(/^http/);
  expect(new Set(await exported(empty))).toEqual(new Set(file));
  expect(new Set(outcomes(await apply(empty, file)))).toEqual(new Set(["unchanged"]));
});

test("a plan shows the difference, and an apply changes only that", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ name: "Hello", plain: true, budget: { tokensPerRun: 5 } });
  const file = [
    { name: "Hello", schedule: "Every 1 hour", slash: "/status" },
    { ...HELLO, name: "New" },
  ];

  const plan = await apply(bench, file, "/job-definitions/plan");
  expect(plan[0]?.changes).toEqual([
    { field: "message", before: "Hello", after: null },
    { field: "budget", before: { tokensPerRun: 5 }, after: null },
    { field: "plain", before: true, after: false },
    { field: "slash", before: null, after: "/status" },
  ]);
  expect(await exported(bench)).toMatchObject([{ message: "Hello" }]);

  expect(outcomes(await apply(bench, file))).toEqual(["changed", "new"]);
  expect(await bench.api.get<Job>(`/jobs/${job.id}`)).toMatchObject({
    slash: "/status",
    plain: false,
    nextRunAt: job.nextRunAt,
  });
  expect(await bench.sql("select subject from audit_entries where action = 'jobs.update'")).toHaveLength(1);
  expect(outcomes(await apply(bench, file))).toEqual(["unchanged", "unchanged"]);
});

test("a key lets a job be renamed", async () => {
  const bench = await openWorkbench();
  const [made] = await apply(bench, [HELLO]);
  await apply(bench, [{ ...HELLO, key: "greeting" }]);
  expect(await apply(bench, [{ ...HELLO, key: "greeting", name: "Hi" }])).toMatchObject([
    { outcome: "changed", jobId: made?.jobId },
  ]);
});

test("every fault is named, and then nothing is saved", async () => {
  const bench = await openWorkbench();
  const file = [
    HELLO,
    { ...HELLO, name: "Typo", shedule: "daily" },
    { ...HELLO, name: "Nowhere", channel: "gone" },
    { ...HELLO, name: "Drifting", schedule: "in 10m" },
    { name: "A", message: "a", after: "B" },
    { name: "B", message: "b", after: "A" },
    { ...HELLO, name: "Twice" },
    { ...HELLO, name: "Twice" },
  ];
  await expect(apply(bench, file)).rejects.toThrow(
    /7 jobs cannot.*Job 2, “Typo”.*shedule.*no channel “gone”.*Give a date.*circle.*key of its own/,
  );
  expect(await exported(bench)).toEqual([]);
});

test("a one-shot whose time has just passed is not made again", async () => {
  const bench = await openWorkbench();
  const schedule = `at ${new Date(Date.now() - 60_000).toISOString()}`;
  expect(outcomes(await apply(bench, [{ ...HELLO, schedule }]))).toEqual(["passed"]);
  expect(await exported(bench)).toEqual([]);
});

test("no secret is exported, and applying the export loses none", async () => {
  const { bench } = await furnished();
  const watch = {
    kind: "mail",
    url: "imaps://imap.example.com",
    username: "owner",
    password: "the-app-password",
  };
  const job = await bench.addJob({ check: "curl -u the-key-of-the-provider" });
  await bench.addJob({ name: "Mail", watch });

  const file = await exported(bench);
  expect(JSON.stringify(file)).not.toMatch(/the-key-of|the-app-password/);
  expect(outcomes(await apply(bench, [{ ...file[0], plain: true }, file[1]!]))).toEqual([
    "changed",
    "unchanged",
  ]);
  expect(await bench.sql(`select "check" from jobs where id = $1`, [job.id])).toEqual([
    { check: "curl -u the-key-of-the-provider" },
  ]);

  const empty = await openWorkbench();
  for (const outcome of ["new", "unchanged"]) {
    expect(await apply(empty, [file[1]!])).toMatchObject([
      { outcome, note: expect.stringMatching(/paused until/) },
    ]);
  }
});

test("a personal secret is masked too, and an edit of masked text cannot overwrite it", async () => {
  const bench = await openWorkbench();
  await bench.api.post("/secrets", { name: "TOKEN", value: "a-personal-token" });
  await bench.addJob({ check: "curl -u a-personal-token" });
  const [job] = await exported(bench);
  expect(job).toMatchObject({ check: "curl -u [secret]" });
  await expect(apply(bench, [{ ...job, check: "curl -s -u [secret]" }])).rejects.toThrow(/would lose it/);
  expect(await apply(bench, [{ ...job, name: "Elsewhere" }])).toMatchObject([
    { outcome: "new", note: expect.stringMatching(/in place of a secret/) },
  ]);
});

test("a job that has ended, and an agent in another case, apply once and then change nothing", async () => {
  const bench = await openWorkbench();
  await bench.api.post("/agents", { name: "Scribe", instructions: "Be brief." });
  const ended = { ...HELLO, scope: "instance", endsAt: "2020-01-01T00:00:00.000Z" };
  const file = [ended, { name: "Ask", schedule: "hourly", prompt: "Go", agent: "scribe" }];
  expect(await apply(bench, file)).toMatchObject([
    { note: expect.stringMatching(/does not run/) },
    { outcome: "new" },
  ]);
  expect((await exported(bench))[0]).toEqual(ended);
  expect(outcomes(await apply(bench, file))).toEqual(["unchanged", "unchanged"]);
});

test("past the limit on edits nothing is changed, and new jobs do not count", async () => {
  const limit = vi.spyOn(LIMITS, "appliedEdits", "get").mockReturnValue(1 as never);
  onTestFinished(() => limit.mockRestore());
  const bench = await openWorkbench();
  const file = [HELLO, { ...HELLO, name: "Other" }];
  await apply(bench, file);
  await expect(
    apply(
      bench,
      file.map((job) => ({ ...job, plain: true })),
    ),
  ).rejects.toThrow(/at most 1 stored/);
  expect(await exported(bench)).toEqual(file);
});

test("a field with no value takes its default", async () => {
  const bench = await openWorkbench();
  await apply(bench, [{ ...HELLO, scope: null, plain: null, enabled: null }]);
  expect(await exported(bench)).toEqual([HELLO]);
});

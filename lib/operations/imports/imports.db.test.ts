import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Api } from "@/e2e/support/api";
import type { Answers } from "@/e2e/support/records";
import { openWorkbench } from "@/e2e/support/workbench";

type Imported = Answers["imports"]["create"];

const sample = (name: string) => ({ content: readFileSync(`e2e/samples/${name}`, "utf8") });
const jobsOf = async (api: Api) =>
  (await api.get<Answers["jobs"]["list"]>("/jobs?limit=500")).items.reverse();
const outcomes = ({ jobs }: Imported) => jobs.map(({ outcome }) => outcome);
const noted = ({ jobs }: Imported) => jobs.map(({ notes }) => notes.map(({ field }) => field));

test("Elowen's jobs arrive paused as the plan said, and a second import adds none", async () => {
  const bench = await openWorkbench();
  const { api } = bench;
  await bench.addModel();
  const input = { ...sample("elowen.json"), timezone: "europe/lisbon" };
  const plan = await api.post<Imported>("/imports/plan", input);
  expect(await jobsOf(api)).toEqual([]);
  expect(outcomes(plan)).toEqual(["new", "new", "new", "refused"]);
  expect(noted(plan)).toEqual([[], ["notifyChannelId"], ["model"], []]);
  expect(plan.jobs[3]?.reason).toMatch(/in the past/);

  const [first, second] = await Promise.all([
    api.post<Imported>("/imports", input),
    api.post<Imported>("/imports", input),
  ]);
  const done = first.jobs[0]?.outcome === "new" ? first : second;
  expect(done.jobs.slice(0, 3).map((job) => ({ ...job, jobId: null }))).toEqual(plan.jobs.slice(0, 3));
  expect(outcomes(done === first ? second : first)).toEqual(["present", "present", "present", "refused"]);
  expect(await jobsOf(api)).toMatchObject([
    {
      name: "tides",
      scope: "personal",
      status: "paused",
      timezone: "Europe/Lisbon",
      hours: "5-21",
      model: "local/small",
    },
    {
      name: "inbox-folder",
      scope: "instance",
      status: "paused",
      check: "echo three files",
      plain: true,
      notifyChannelId: null,
    },
    { name: "passport", oneShot: true, status: "paused", model: null },
  ]);
  expect(await api.patch(`/jobs/${done.jobs[2]?.jobId}`, { enabled: true })).toMatchObject({
    nextRunAt: "2090-02-03T09:30:00.000Z",
  });
});

test("OpenClaw's and Hermes' schedules, actions and limits keep their meaning", async () => {
  const { api } = await openWorkbench();
  const openClaw = await api.post<Imported>("/imports", {
    ...sample("openclaw.json"),
    timezone: "Asia/Tokyo",
  });
  expect(openClaw.warnings).toEqual([expect.stringMatching(/hasMore/)]);
  expect(noted(openClaw)[0]).toEqual(["payload.thinking", "delivery"]);
  expect(JSON.stringify(openClaw)).not.toContain("private-path");
  const hermes = await api.post<Imported>("/imports", sample("hermes.json"));
  expect([openClaw, hermes].map(({ jobs }) => jobs[3]?.reason)).toEqual([
    expect.stringMatching(/stream/),
    "It has had all its runs.",
  ]);

  expect(await jobsOf(api)).toMatchObject([
    { schedule: "30 8 * * 1", timezone: "America/Chicago", mode: "fresh", timeoutSeconds: 90 },
    { schedule: "every 2h", timezone: "Asia/Tokyo", mode: "continue", prompt: "Time for water." },
    { check: `printf '%s|' 'it'\\''s' '$HOME; two words'`, deleteAfter: false },
    { schedule: "every 45m", watch: { kind: "page", url: "https://shop.example.com/kettle" }, maxRuns: null },
    { schedule: "15 7 * * *", skill: "calendar", params: "Ten words.", maxRuns: 6 },
    { check: "cd ~/.hermes/scripts && bash ./load.sh", prompt: null },
  ]);
  const resumed = ({ jobs }: Imported) => api.patch(`/jobs/${jobs[2]?.jobId}`, { enabled: true });
  expect(await resumed(openClaw)).toMatchObject({ nextRunAt: "2090-07-01T12:00:00.000Z" });
  expect(await resumed(hermes)).toMatchObject({ nextRunAt: "2090-01-05T09:00:00.000Z" });
});

test("a member's import has a member's rights and limits", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const reasons = async (name: string) =>
    (await member.post<Imported>("/imports", sample(name))).jobs.map(({ reason }) => reason);
  await bench.api.patch("/settings", { jobsPerAccount: 3 });

  expect((await reasons("crontab.txt"))[0]).toMatch(/host grant/);
  expect((await reasons("elowen.json"))[1]).toMatch(/instance owner/);
  expect((await reasons("openclaw.json")).slice(0, 2)).toEqual([null, expect.stringMatching(/at most 3/)]);
  expect((await jobsOf(member)).map(({ schedule }) => schedule)).toContain("weekly mon 08:30");
  expect(await jobsOf(bench.api)).toEqual([]);
});

test("a file of several batches goes in whole round a bad job, and its jobs run", async () => {
  const bench = await openWorkbench();
  const jobs = Array.from({ length: 2100 }, (_, id) => ({
    id,
    name: `Job ${id}`,
    schedule: "every 1h",
    prompt: id === 7 ? "\0" : "p".repeat(600),
  }));
  const done = await bench.api.post<Imported>("/imports", { content: JSON.stringify(jobs) });
  expect(outcomes(done).filter((outcome) => outcome === "new")).toHaveLength(2099);

  await bench.addModel();
  await bench.startWorker();
  const last = { id: done.jobs.at(-1)!.jobId! };
  await bench.api.post(`/jobs/${last.id}/run`);
  expect(await bench.finishedRun(last)).toMatchObject({ status: "succeeded", output: "OK" });
  const tooLarge = await bench.api.request("POST", "/imports", { content: "#".repeat(21 * 2 ** 20) });
  expect([tooLarge.status, await tooLarge.text()]).toEqual([413, expect.stringContaining("20 MB")]);
});

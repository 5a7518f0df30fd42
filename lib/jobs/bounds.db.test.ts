import { expect, test } from "vitest";
import { modelError, toolCall } from "@/e2e/stand-ins/model";
import { icsOf } from "@/e2e/support/ics";
import { connectMcp } from "@/e2e/support/mcp";
import { problemOf } from "@/e2e/support/problem";
import type { Alerts, Answers, Job, Jobs } from "@/e2e/support/records";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { shiftOf } from "@/lib/schedule";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const dateIn = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const read = ({ api }: Workbench, { id }: Job) => api.get<Job>(`/jobs/${id}`);
const change = ({ api }: Workbench, { id }: Job, fields: object) => api.patch<Job>(`/jobs/${id}`, fields);

test("a job runs at the slots that the preview gives for its bounds, and then says that it has ended", async () => {
  const bench = await openWorkbench();
  const { id: holidayCalendarId } = await bench.api.post<{ id: string }>("/holiday-calendars", {
    name: "Office",
    dates: dateIn(6),
  });
  const timing = {
    ...{ schedule: "daily 23:59", timezone: "Asia/Tokyo", holidayCalendarId, jitterSeconds: 3600 },
    ...{ startsAt: dateIn(3), endsAt: dateIn(7), skipDates: [dateIn(4)] },
  };
  const job = await bench.addJob(timing);
  const { next } = await bench.api.post<Answers["schedules"]["preview"]>("/schedules/preview", {
    ...timing,
    jobId: job.id,
  });
  expect(next.map((slot) => slot.slice(0, 10))).toEqual([dateIn(3), dateIn(5), dateIn(7)]);
  expect(job.upcoming).toEqual(next);
  // What was read can be sent back, and moves nothing.
  expect(await change(bench, job, job)).toMatchObject({ upcoming: next, endsAt: job.endsAt });

  for (const slot of next) await bench.tickAt(slot);
  const runs = await bench.runsOf(job);
  expect(runs.map(({ scheduledFor, status }) => [scheduledFor, status]).reverse()).toEqual(
    next.map((slot) => [slot, "succeeded"]),
  );
  expect(await read(bench, job)).toMatchObject({
    status: "finished",
    stopped: expect.stringContaining("has ended"),
  });
});

test("maxRuns ends a fixed message in the tick that posts it, and raising it lets the job go on", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ maxRuns: 2 });
  expect(job.upcoming).toHaveLength(2);
  for (const hours of [0, 1, 2]) await bench.tickAt(Date.parse(job.nextRunAt!) + hours * HOUR);
  expect(await bench.runsOf(job)).toHaveLength(2);
  const ended = { status: "finished", runCount: 2, stopped: "It has ended: it reached its limit of 2 runs." };
  expect(await change(bench, job, { name: "Renamed" })).toMatchObject(ended);
  expect((await bench.api.get<Jobs>("/jobs?status=finished")).items).toMatchObject([ended]);
  expect(await change(bench, job, { maxRuns: 3 })).toMatchObject({
    status: "active",
    upcoming: [expect.any(String)],
  });
});

test("only unattended results use up runs, and only failures in a row pause a job", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const job = await bench.addJob({ prompt: "Look", maxRuns: 2, pauseAfterFailures: 2 });
  await bench.startWorker();
  async function after(reply: Parameters<typeof model.replyNext>[0], how = "slot") {
    const before = (await bench.runsOf(job)).length;
    model.replyNext(reply);
    await (how === "slot" ? bench.makeDue([job]) : bench.api.post(`/jobs/${job.id}/run`));
    await eventually(async () => expect(await bench.runsOf(job)).toHaveLength(before + 1));
    await bench.finishedRun(job);
    return read(bench, job);
  }
  const failure = modelError(400, "Bad request");

  await after("Found", "by hand");
  await after(failure);
  await after(toolCall("nothing_to_report"));
  await after(failure, "by hand");
  expect(await after(failure)).toMatchObject({ status: "active", runCount: 0 });
  expect(await after(failure)).toMatchObject({
    status: "paused",
    nextRunAt: null,
    stopped: "It paused itself after 2 failed runs in a row.",
  });
  expect((await bench.api.get<Alerts>("/alerts")).items).toContainEqual(
    expect.objectContaining({ kind: "stopped", title: "“Job” was paused" }),
  );

  await change(bench, job, { enabled: true });
  expect(await after(failure)).toMatchObject({ status: "active", stopped: null });
  await after("Found");
  expect(await after("Found")).toMatchObject({ status: "finished", runCount: 2 });
});

test("a skipped slot is recorded, can be undone, and is told apart from the missed ones after it", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const [first, second, , fourth] = job.upcoming;
  expect(await change(bench, job, { skipNext: true })).toMatchObject({
    skippedSlot: first,
    nextRunAt: second,
  });
  expect(await change(bench, job, { skipNext: false })).toMatchObject({
    skippedSlot: null,
    nextRunAt: first,
  });
  await change(bench, job, { skipNext: true });
  expect(await change(bench, job, { name: "Renamed", endsAt: dateIn(9) })).toMatchObject({
    skippedSlot: first,
  });

  await bench.tickAt(fourth!);
  expect(await bench.runsOf(job)).toMatchObject([
    { status: "succeeded", scheduledFor: fourth },
    { reason: "missed", scheduledFor: second, missedCount: 2 },
    { reason: "excluded", scheduledFor: first },
  ]);
  await change(bench, job, { skipNext: true });
  expect(await change(bench, job, { schedule: "every 2h" })).toMatchObject({ skippedSlot: null });
});

test("editing a holiday calendar replans its jobs both ways, and an interval keeps its rhythm", async () => {
  const bench = await openWorkbench();
  const { id } = await bench.api.post<{ id: string }>("/holiday-calendars", { name: "Office", dates: [] });
  const job = await bench.addJob({ schedule: "every 25h", holidayCalendarId: id });
  const other = await bench.addJob({ schedule: "every 25h" });
  const setDates = (dates: unknown) =>
    bench.api.patch<{ dates: string[] }>(`/holiday-calendars/${id}`, { dates });

  await setDates(job.upcoming.slice(0, 2).map((slot) => slot.slice(0, 10)));
  expect((await read(bench, job)).nextRunAt).toBe(job.upcoming[2]);
  expect((await read(bench, other)).nextRunAt).toBe(other.nextRunAt);
  await setDates("");
  expect((await read(bench, job)).upcoming).toEqual(job.upcoming);
  expect(await problemOf(bench.api.request("DELETE", `/holiday-calendars/${id}`))).toMatchObject({
    status: 409,
  });

  const year = new Date().getUTCFullYear();
  const { dates } = await setDates(
    icsOf(
      "SUMMARY:Day 1\nDTSTART;VALUE=DATE:20200501\nRRULE:FREQ=YEARLY",
      `DTSTART;VALUE=DATE:${year}1231\nDTEND;VALUE=DATE:${year + 1}0102`,
      `SUMMARY:A meeting\nDTSTART:${year}0601T090000Z\nDTEND:${year}0601T100000Z`,
    ),
  );
  expect(dates.slice(0, 4)).toEqual([
    `${year}-05-01`,
    `${year}-12-31`,
    `${year + 1}-01-01`,
    `${year + 1}-05-01`,
  ]);
  expect(dates).toHaveLength(7);
});

test("changing the jitter neither repeats nor drops a slot, and a new zone moves the dates that are skipped", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ schedule: "every 2h" });
  const shifted = await change(bench, job, { jitterSeconds: 3600 });
  const shifts = shifted.upcoming.map((slot, index) => Date.parse(slot) - Date.parse(job.upcoming[index]!));
  expect(new Set(shifts).size).toBe(1);
  expect(shifts[0]).toSatisfy((shift: number) => shift >= 0 && shift <= HOUR);
  expect((await change(bench, job, { jitterSeconds: null })).upcoming).toEqual(job.upcoming);

  const daily = await bench.addJob({
    schedule: "every 1d",
    startsAt: `${dateIn(2)} 20:00`,
    skipDates: dateIn(2),
  });
  expect(daily.nextRunAt).toBe(`${dateIn(3)}T20:00:00.000Z`);
  await bench.api.patch("/settings", { timezone: "Asia/Tokyo" });
  expect((await read(bench, daily)).nextRunAt).toBe(`${dateIn(2)}T20:00:00.000Z`);
});

test("bounds that cannot work are refused at their field, and none gets round a member's limit", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const cases: [object, string, RegExp][] = [
    [{ startsAt: dateIn(3), endsAt: dateIn(2) }, "endsAt", /before the start/],
    [{ endsAt: dateIn(-2) }, "endsAt", /in the past/],
    [{ schedule: "every 9d", endsAt: dateIn(2) }, "endsAt", /no slot/],
    [{ jitterSeconds: 3600 }, "jitterSeconds", /shorter than/],
    [{ schedule: "in 1h", skipDates: dateIn(1) }, "skipDates", /one-shot/],
    [{ schedule: "in 1h", skipNext: true }, "skipNext", /one-shot/],
    [{ holidayCalendarId: member.id }, "holidayCalendarId", /no such/],
    [{ schedule: "every 1m", jitterSeconds: 30, maxRuns: 1 }, "schedule", /15 minutes/],
  ];
  for (const [fields, field, detail] of cases) {
    const body = { name: "Job", schedule: "every 1h", message: "Hello", ...fields };
    expect(await problemOf(member.request("POST", "/jobs", body))).toMatchObject({
      field,
      detail: expect.stringMatching(detail),
    });
  }
});

test("the tools set, list and clear bounds", async () => {
  const bench = await openWorkbench();
  await bench.api.post("/holiday-calendars", { name: "Office", dates: dateIn(3) });
  const { call } = await connectMcp(bench, bench.api.token);
  const job = {
    name: "Job",
    schedule: "daily 09:00",
    message: "Hi",
    scope: "personal",
    conversationSessionId: "own",
  };
  expect((await call("CronAdd", { ...job, holidayCalendarId: "bank" })).text).toContain(
    "Use one of: “Office”",
  );
  const added = await call("CronAdd", {
    ...job,
    maxRuns: "3",
    holidayCalendarId: "office",
    endsAt: "24 Dec 2999",
  });
  const { id } = JSON.parse(added.text);
  await call("CronUpdate", { id, skipNext: true, endsAt: "" });
  expect(JSON.parse((await call("CronList")).text).jobs).toMatchObject([
    {
      bounds: ["At most 3 runs, 0 so far", "Not on the dates of “Office”"],
      skips: expect.stringContaining("09:00"),
    },
  ]);
  await call("CronUpdate", { id, maxRuns: 0, holidayCalendarId: "" });
  expect((await call("CronList")).text).not.toContain("bounds");
});

test("a change of hours or zone keeps a slot that waits out its jitter, and its skip", async () => {
  const bench = await openWorkbench();
  const point = Math.floor(Date.now() / 60_000) * 60_000;
  const timing = { schedule: `daily ${new Date(point).toISOString().slice(11, 16)}`, jitterSeconds: 3600 };
  let job: Job;
  do job = await bench.addJob({ ...timing, scope: "instance" });
  while (shiftOf(job.id, 3600) < 600_000);
  const slot = new Date(point + shiftOf(job.id, 3600)).toISOString();
  await bench.sql(`update slots set "nextRunAt" = $2 where "jobId" = $1`, [job.id, slot]);

  await bench.api.patch("/settings", { timezone: "Africa/Abidjan" });
  expect(await change(bench, job, { hours: "0-23" })).toMatchObject({ nextRunAt: slot });
  await change(bench, job, { skipNext: true });
  expect(await change(bench, job, { hours: null })).toMatchObject({ skippedSlot: slot });
});

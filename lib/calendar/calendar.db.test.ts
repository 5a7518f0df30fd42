import { expect, test } from "vitest";
import { problemOf } from "@/e2e/support/problem";
import type { Answers } from "@/e2e/support/records";
import { openWorkbench } from "@/e2e/support/workbench";
import { firstIdAt } from "@/lib/base/ids";
import { CALENDAR_CAPS } from "./definitions";
import { edgesOf } from "./edges";

type Calendar = Answers["calendar"]["get"];

const DAY = 86_400_000;
const dateIn = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

test("cells follow the local clock through its changes, and a month is whole weeks", () => {
  const hours = (date: string, zone: string) =>
    edgesOf("day", date, zone).flatMap((edge, index, edges) =>
      index ? (edge - edges[index - 1]!) / 3_600_000 : [],
    );
  expect(hours("2027-09-05", "America/Santiago")).toEqual(Array(23).fill(1));
  expect(hours("2027-10-31", "Europe/Berlin")).toEqual([1, 1, 2, ...Array(21).fill(1)]);
  const may = edgesOf("month", "2027-05-15", "Asia/Tokyo").map((edge) => new Date(edge).toISOString());
  expect([may.length, may[0], may.at(-1)]).toEqual([
    43,
    "2027-04-25T15:00:00.000Z",
    "2027-06-06T15:00:00.000Z",
  ]);
});

test("runs and slots are counted for each job in the caller's zone, filtered, and kept to what they may see", async () => {
  const bench = await openWorkbench();
  const admin = await bench.addAccount("admin", "admin");
  const poll = await bench.addJob({ name: "Poll", schedule: "every 1m", scope: "instance" });
  const report = await bench.addJob({ name: "Report", schedule: "daily 20:00", skipDates: dateIn(4) });
  const past = Date.parse(`${dateIn(-3)}T20:00:00Z`);
  await bench.makeDue([poll, report], new Date(past));
  for (const minutes of [0, 1, 3]) await bench.tickAt(past + minutes * 60_000);
  await bench.api.patch("/me", { timezone: "Asia/Tokyo" });
  const day = (days: number, more = "", as = bench.api) =>
    as.get<Calendar>(`/calendar?view=day&date=${dateIn(days)}${more}`);

  const then = await day(-2);
  expect(then.capped).toEqual({ runsInCell: null, jobs: null });
  expect(then.cells[5]).toMatchObject({
    from: new Date(past).toISOString(),
    runs: { succeeded: 4, skipped: 1 },
  });
  expect(then.cells[5]!.jobs.toSorted((a, b) => a.jobName.localeCompare(b.jobName))).toMatchObject([
    { jobName: "Poll", runs: { succeeded: 3, skipped: 1 }, runId: (await bench.runsOf(poll))[0]!.id },
    { jobName: "Report", runs: { succeeded: 1 } },
  ]);
  expect((await day(-2, "&outcome=skipped")).cells[5]).toMatchObject({ runs: { skipped: 1 }, slots: 0 });
  expect((await day(-2, `&jobId=${report.id}`)).cells[5]!.runs).toEqual({ succeeded: 1 });
  expect((await day(-2, "&scope=personal&outcome=succeeded")).cells[5]!.runs).toEqual({ succeeded: 1 });

  expect((await day(4)).cells[5]).toMatchObject({ slots: 61, jobs: [{}, {}] });
  expect((await day(5)).cells[5]).toMatchObject({ slots: 60, jobs: [{ jobId: poll.id, runId: null }] });
  const week = await bench.api.get<Calendar>(`/calendar?date=${dateIn(20)}`);
  expect(week.cells.map(({ slots }) => slots)).toEqual(Array(7).fill(1441));

  for (const more of ["", `&jobId=${report.id}`]) {
    for (const days of [-3, 3]) expect(JSON.stringify(await day(days, more, admin))).not.toContain(report.id);
  }
  expect(await problemOf(bench.api.request("GET", "/calendar?date=2999-01-01"))).toMatchObject({
    field: "date",
  });
});

test("past its caps it says so, keeps trouble in sight, and a filter gives the whole", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const at = Date.parse(`${dateIn(-10)}T12:00:00Z`);
  await bench.sql(
    `with copies as (
       insert into jobs select (jsonb_populate_record(j, jsonb_build_object('id', gen_random_uuid()))).*
       from jobs j, generate_series(1, $1) returning id, "ownerId")
     insert into slots ("jobId", "ownerId", "nextRunAt") select id, "ownerId", now() + interval '1 h' from copies`,
    [CALENDAR_CAPS.jobs],
  );
  await bench.sql(
    `insert into runs (id, "jobId", "ownerId", "jobName", job, trigger, status, "scheduledFor", "createdAt", "finishedAt")
     select ($1 || lpad(to_hex(n), 12, '0'))::uuid, case when n % 1000 = 0 then $2::uuid else gen_random_uuid() end, $3,
       'Job', '{}', 'schedule', (case when n % 1000 = 0 then 'interrupted' else 'succeeded' end)::"RunStatus",
       $4::timestamptz + n * interval '1 ms', $4, $4
     from generate_series(1, $5) n`,
    [firstIdAt(at).slice(0, 24), job.id, bench.api.id, new Date(at), CALENDAR_CAPS.runs + 1],
  );
  const week = async (more = "") => {
    const { cells, capped } = await bench.api.get<Calendar>(`/calendar?date=${dateIn(-10)}${more}`);
    return { capped, cell: cells.find(({ jobs }) => jobs.length > 0)! };
  };

  const { capped, cell } = await week();
  expect(cell.runs).toEqual({ interrupted: 1, succeeded: capped.runsInCell! - 1 });
  expect(cell.jobs).toHaveLength(CALENDAR_CAPS.jobsInCell.week);
  expect(cell.jobs.map(({ jobId }) => jobId)).toContain(job.id);
  for (const filter of ["&outcome=interrupted", `&jobId=${job.id}`]) {
    expect(await week(filter)).toMatchObject({
      capped: { runsInCell: null },
      cell: { runs: { interrupted: 15 } },
    });
  }
  expect((await bench.api.get<Calendar>(`/calendar?date=${dateIn(7)}`)).capped.jobs).toBe(CALENDAR_CAPS.jobs);
});

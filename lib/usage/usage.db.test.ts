import { expect, onTestFinished, test } from "vitest";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { openChat } from "@/e2e/support/chat";
import { createEmptyDatabase } from "@/e2e/support/database";
import { query } from "@/e2e/support/query";
import { costing, PRICED, usageOf } from "@/e2e/support/usage";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { migrate } from "@/lib/db/migrate";
import { finishRuns } from "@/lib/runs/finish";
import { startRuns } from "@/lib/runs/start";
import { forfeitLapsed } from "@/lib/scheduler/rescue";
import { writeHeartbeat } from "@/lib/workers/workers.sql";
import { addUsage } from "./record.sql";
import { addReservations } from "./reservations.sql";

test("runs, failed runs and chat are counted, and outlive their job and History", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ ...PRICED, models: ["small", "unpriced"] });
  const member = await bench.addAccount("member", "member");
  const good = await bench.addJob({ name: "=SUM(1)", prompt: "Go" }, member);
  const bad = await bench.addJob({ name: "Bad", prompt: "Go", model: "local/unpriced" }, member);
  await bench.startWorker();
  model.replyNext(
    costing(100, 10),
    costing(200, 20, toolCall("Nothing")),
    modelError(400, "No"),
    costing(300, 30),
  );
  for (const job of [good, bad]) {
    await member.post(`/jobs/${job.id}/run`);
    await bench.finishedRun(job, member);
  }
  await (await openChat(member)).say("Hello");
  expect(model.requests.map(({ maxTokens }) => maxTokens)).toEqual(Array(4).fill(undefined));
  await member.delete(`/jobs/${bad.id}`);
  await bench.sql("delete from runs");

  const usage = await usageOf(member);
  expect(usage.total).toEqual({
    runs: 3,
    inputTokens: 600,
    outputTokens: 60,
    cost: expect.closeTo(0.48),
    unpricedTokens: 220,
  });
  expect(usage.jobs).toMatchObject([
    { id: null, name: "Chat", runs: 1 },
    { id: good.id, name: "=SUM(1)", cost: expect.closeTo(0.12) },
    { id: null, name: "Bad", cost: 0, unpricedTokens: 220 },
  ]);
  expect(usage.models.map(({ name }) => name)).toEqual(["local/small", "local/unpriced"]);
  const own = await (await member.request("GET", "/usage/export")).text();
  expect(own).toContain(`,member,'=SUM(1),${good.id},local/small,1,100,10,0.120000,0\n`);
  expect(own).toContain(`,member,Bad,${bad.id},local/unpriced,1,200,20,,220\n`);

  expect((await usageOf(bench.api)).total.runs).toBe(0);
  const all = await usageOf(bench.api, "scope=all");
  expect(all).toMatchObject({ total: usage.total, jobs: [], accounts: [{ id: member.id, runs: 3 }] });
  const exported = await (await bench.api.request("GET", "/usage/export?scope=all")).text();
  expect(exported).toContain(",member,,,local/small,2,400,40,0.480000,0\n");
  expect(JSON.stringify(all) + exported).not.toMatch(/SUM|Bad/);
});

test("a run's earlier calls are counted while it still runs, and not again when it ends", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel(PRICED);
  const last = heldReply();
  model.replyNext(costing(100, 10, toolCall("One")), costing(200, 20, toolCall("Two")), () =>
    last.reply.then(() => costing(400, 40)),
  );
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker();
  await bench.api.post(`/jobs/${job.id}/run`);
  async function expectBothToHave(inputTokens: number, outputTokens: number, cost: number) {
    const counts = { inputTokens, outputTokens, cost: expect.closeTo(cost) };
    expect((await usageOf(bench.api)).total).toMatchObject({ runs: 1, ...counts });
    expect(await bench.sql("select * from runs")).toMatchObject([counts]);
  }

  await eventually(() => expect(model.requests).toHaveLength(3));
  await expectBothToHave(300, 30, 0.36);
  last.open("");
  await bench.finishedRun(job);
  await expectBothToHave(700, 70, 0.84);
});

test("a step is counted under a clean name, whatever the provider calls its model", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel(PRICED);
  model.replyNext(costing(100, 10, { ...toolCall("One"), model: "sm\0all" }), costing(200, 20));
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker();
  await bench.api.post(`/jobs/${job.id}/run`);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded", inputTokens: 300 });
});

test("a capped call whose process died is counted even if no other follows", async () => {
  const bench = await openWorkbench();
  const entry = { ownerId: bench.api.id, jobId: newId(), name: "Job", model: "m", runs: 1, cost: null };
  const reservation = {
    capIds: [],
    tokens: 9,
    cost: 0,
    entry: { ...entry, inputTokens: 4, outputTokens: 5 },
  };
  const [dead, alive] = [newId(), newId()];
  await addReservations(
    bench.sql,
    [dead, alive].map((id) => ({ id, ...reservation })),
  );
  await bench.sql(`update reservations set "seenAt" = now() - interval '1 min' where id = $1`, [dead]);
  const beat = () => writeHeartbeat(bench.sql, { id: newId(), poolIds: [], lastTickAt: null });

  expect(await beat()).toMatchObject({ reservationHasLapsed: true });
  await forfeitLapsed({ ...bench.services, clock: Date });
  expect(await beat()).toMatchObject({ reservationHasLapsed: false });
  expect((await usageOf(bench.api)).total).toMatchObject({ runs: 1, inputTokens: 4, outputTokens: 5 });
});

test("a stage that is stored twice counts once, on the day of the instance's zone", async () => {
  const bench = await openWorkbench();
  await bench.addModel(PRICED);
  await bench.api.patch("/settings", { timezone: "Asia/Tokyo" });
  const job = await bench.addJob({ prompt: "Go" });
  const { id } = await bench.api.post<{ id: string }>(`/jobs/${job.id}/run`);
  const configuration = await bench.services.configuration.current(bench.sql);
  const now = Date.parse("2030-01-31T16:00:00Z");
  const [run] = await startRuns(bench.sql, [id], { workerId: newId(), claim: newId() }, configuration, now);
  const outcome = {
    status: "quiet",
    model: "local/small",
    inputTokens: 7,
    outputTokens: 0,
    cost: 1,
  } as const;
  for (let time = 0; time < 2; time++)
    await bench.services.database.transaction((sql) =>
      finishRuns(sql, [{ run: run!, outcome, activeMs: 1 }], configuration, now),
    );

  const { days } = await usageOf(bench.api, "month=2030-02");
  expect(days).toHaveLength(28);
  expect(days[0]).toMatchObject({ day: "2030-02-01", runs: 1, inputTokens: 7 });
});

test("batches that share rows in any order neither deadlock nor lose a count", async () => {
  const bench = await openWorkbench();
  const jobs = Array.from({ length: 30 }, (_, index) => ({ jobId: newId(), model: `m/${index % 7}` }));
  const counts = { ownerId: bench.api.id, name: "Job", runs: 1, inputTokens: 1, outputTokens: 1, cost: null };
  const entries = jobs.map((job) => ({ ...job, ...counts }));
  await Promise.all(
    entries.map((_, index) =>
      bench.services.database.transaction((sql) =>
        addUsage(sql, index % 2 ? entries : entries.toReversed(), "2030-01-01"),
      ),
    ),
  );
  expect((await usageOf(bench.api, "month=2030-01&scope=all")).total.runs).toBe(900);
});

test("the estimate counts a month's runs, and goes by a job's own once it has some", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ ...PRICED, models: ["small", "unpriced"] });
  const estimate = (fields: object) =>
    bench.api.post("/usage/estimate", { schedule: "daily 09:00", ...fields });
  expect(await estimate({})).toMatchObject({ runs: 30, measuredRuns: 0, cost: expect.closeTo(54) });
  expect(await estimate({ model: "local/unpriced" })).toMatchObject({ cost: null });
  expect(await estimate({ schedule: "in 1h" })).toMatchObject({ runs: 1 });
  expect(await estimate({ schedule: "every 1m", hours: "9-9" })).toMatchObject({ runs: 1800 });
  expect(await estimate({ schedule: "every 5s" })).toMatchObject({ runs: 518_400 });
  const later = { startsAt: "2090-01-01", endsAt: "2090-01-10" };
  expect(await estimate(later)).toMatchObject({ runs: 10 });
  expect(await estimate({ ...later, skipDates: "2090-01-02 to 2090-01-04" })).toMatchObject({ runs: 7 });
  expect(await estimate({ maxRuns: 3, startsAt: "", skipDates: "", holidayCalendarId: "" })).toMatchObject({
    runs: 3,
  });

  const job = await bench.addJob({ prompt: "Go" });
  model.replyNext(costing(80, 10));
  await bench.startWorker();
  await bench.api.post(`/jobs/${job.id}/run`);
  await bench.finishedRun(job);
  expect(await estimate({ id: job.id })).toEqual({
    runs: 30,
    tokensPerRun: 90,
    measuredRuns: 1,
    cost: expect.closeTo(3),
  });
});

test("an upgrade starts usage from the runs and answers that are there", async () => {
  const database = await createEmptyDatabase();
  onTestFinished(() => database.drop());
  await migrate(database.url, { only: ["20270102100000_initial", "20270102110022_chat"] });
  const [owner, job] = [newId(), newId()];
  await query(
    database.url,
    `update instance set settings = '{"timezone": "Asia/Tokyo"}';
     insert into runs (id, "jobId", "ownerId", "jobName", job, trigger, status, "scheduledFor", "createdAt", "finishedAt",
       model, "inputTokens", "outputTokens", cost)
     select gen_random_uuid(), '${job}', '${owner}', 'Old', '{}', 'manual', 'succeeded', now() + n * interval '1 s', now(),
       '2026-05-31T16:00Z', 'a/b', 10, 1, nullif(n, 0) from generate_series(0, 2) n;
     insert into conversations (id, "ownerId", title) values ('${job}', '${owner}', 'Chat');
     insert into messages (id, "conversationId", kind, text, usage, "createdAt") values ('${job}', '${job}', 'answer', '',
       '{"model": "a/b", "inputTokens": 5, "outputTokens": 5, "cost": null}', '2026-06-01T00:00Z')`,
  );
  await migrate(database.url);

  const totals = `select name, runs, cost, "unpricedTokens"::int from usage_totals where month = '2026-06-01'`;
  expect(await query(database.url, `${totals} and dimension in ('job', 'account') order by runs`)).toEqual([
    { name: "Chat", runs: 1, cost: 0, unpricedTokens: 10 },
    { name: "Old", runs: 3, cost: 3, unpricedTokens: 11 },
    { name: null, runs: 4, cost: 3, unpricedTokens: 21 },
  ]);
  expect(await query(database.url, "select from usage where day = '2026-06-01'")).toHaveLength(2);
});

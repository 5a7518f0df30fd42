import { expect, test, vi } from "vitest";
import { modelError } from "@/e2e/stand-ins/model";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { enqueue, queueOf, TASK_KINDS } from "@/lib/db/tasks.sql";
import { claimRuns, claimSuccessors } from "@/lib/runs/claim";
import { rescue } from "./rescue";

const TEN_HOURS_MS = 10 * 3_600_000;

/** Leaves the queued runs as a worker would that started them and died an hour ago. */
async function startOnDeadWorker({ sql }: Workbench) {
  await sql(
    `with dead as (
       insert into workers (id, host, pid, "poolIds", "seenAt")
       values (gen_random_uuid(), 'gone', 1, '{}', now() - interval '1 h') returning id)
     update runs set status = 'running', "workerId" = dead.id, claim = gen_random_uuid(), "startedAt" = now() from dead`,
  );
}

test("a run that died with its worker is reported and not replayed, and its job is free again", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const oneShot = await bench.addJob({ schedule: "in 1h", prompt: "Call the bank" });
  const weekly = await bench.addJob({ schedule: "every 7d", prompt: "Report" });
  await bench.makeDue([oneShot, weekly]);
  await bench.tickAt(Date.now());
  await startOnDeadWorker(bench);
  await bench.startWorker();

  for (const job of [oneShot, weekly])
    expect(await bench.finishedRun(job)).toMatchObject({ status: "interrupted" });
  const { items: alerts } = await bench.api.get<any>("/alerts");
  expect(alerts).toMatchObject([{ kind: "interrupted" }, { kind: "interrupted" }]);
  expect(JSON.stringify(alerts)).toContain("> Call the bank");

  await bench.api.post(`/jobs/${weekly.id}/run`);
  expect(await bench.finishedRun(weekly)).toMatchObject({ status: "succeeded" });
  expect(model.requests).toMatchObject([{ prompt: "Report" }]);
});

test("a worker that was given up for dead adds its result to the interrupted run, and it is sent", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const hook = await bench.addWebhook();
  let answer!: (reply: string) => void;
  model.replyNext(() => new Promise((resolve) => (answer = resolve)));
  const job = await bench.addJob({ prompt: "Go", notifyChannelId: hook.id });
  await bench.startWorker();
  await bench.makeDue([job]);
  await model.waitFor();

  await eventually(async () => {
    await rescue({ ...bench.services, clock: Date }, 0);
    expect(await bench.runsOf(job)).toMatchObject([{ status: "interrupted" }]);
  });
  answer("Late");
  expect((await hook.waitFor()).payload).toMatchObject({ text: "Job\n\nLate", status: "interrupted" });
  expect(await bench.runsOf(job)).toMatchObject([{ status: "interrupted", output: "Late" }]);
});

test("a run with many tasks is started once, and one with none is started too", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const jobs = [await bench.addJob({ prompt: "Many" }), await bench.addJob({ prompt: "None" })];
  const { id } = await bench.api.post<any>(`/jobs/${jobs[0]!.id}/run`);
  await bench.api.post(`/jobs/${jobs[1]!.id}/run`);
  for (const kind of TASK_KINDS) await bench.sql(`delete from ${queueOf(kind)}._private_jobs`);
  await enqueue(
    bench.sql,
    Array.from({ length: 40 }, () => ({ kind: "model", id })),
  );
  const workers = await Promise.all([bench.startWorker(), bench.startWorker()]);

  for (const job of jobs) expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  await Promise.all(workers.map(({ drain }) => drain()));
  expect(model.requests.map(({ prompt }) => prompt).sort()).toEqual(["Many", "None"]);
});

test("a place is passed on once, even if the answer to that commit is lost", async () => {
  const bench = await openWorkbench();
  await bench.addModel({ maxConcurrent: 1 });
  const jobs = await Promise.all([1, 2, 3].map(() => bench.addJob({ prompt: "Go" })));
  const runs = await Promise.all(jobs.map((job) => bench.api.post<any>(`/jobs/${job.id}/run`)));
  const worker = {
    ...bench.services,
    workerId: newId(),
    clock: Date,
    holdsLease: async () => {},
    wakeAt() {},
  };
  const started = await claimRuns(
    worker,
    runs.map(({ id }) => id),
  );

  const transaction = worker.database.transaction.bind(worker.database);
  const losingOne = vi.fn(transaction).mockImplementationOnce(async (work) => {
    await transaction(work);
    throw new Error("Connection terminated unexpectedly");
  });
  const database = { ...worker.database, transaction: losingOne as typeof transaction };
  const [successor] = await claimSuccessors(
    { ...worker, database },
    started.flatMap((run) => run ?? []),
  );
  expect(
    await bench.sql(`select id from runs where status = 'running' and "providerId" is not null`),
  ).toEqual([{ id: successor!.id }]);
  expect(await bench.sql(`select from runs where "awaitsProvider"`)).toHaveLength(1);
});

test("after a power cut each job catches up once, within its provider's limit", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ maxConcurrent: 3 });
  let most = 0;
  model.replyAlways(async () => {
    const holders = await bench.sql(`select from runs where status = 'running' and "providerId" = $1`, [
      model.id,
    ]);
    most = Math.max(most, holders.length);
    return "Done";
  });
  const jobs = await Promise.all(
    Array.from({ length: 40 }, () => bench.addJob({ prompt: "Go", scope: "instance" })),
  );
  await bench.makeDue(jobs, new Date(Date.now() - TEN_HOURS_MS));
  await bench.startWorker();

  await eventually(async () =>
    expect(await bench.sql("select from runs where status = 'succeeded'")).toHaveLength(40),
  );
  expect(await bench.runsOf(jobs[0]!)).toMatchObject([
    { status: "succeeded" },
    { reason: "missed", missedCount: 10 },
  ]);
  expect(model.requests).toHaveLength(40);
  expect(most).toBeLessThanOrEqual(3);
});

test.each([
  ["times out", () => new Promise<string>(() => {}), "timeout"],
  ["finds the credit spent", modelError(429, "You exceeded your quota", "insufficient_quota"), "model"],
])("a catch-up run that %s uses up its slot, and is not tried again", async (_fate, reply, reason) => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  model.replyNext(reply);
  const job = await bench.addJob({
    schedule: "every 1d",
    prompt: "Go",
    timeoutSeconds: reason === "timeout" ? 1 : 600,
  });
  await bench.makeDue([job], new Date(Date.now() - TEN_HOURS_MS));
  const first = await bench.startWorker();
  await bench.finishedRun(job);
  await first.drain();
  await (await bench.startWorker()).drain();

  expect(await bench.runsOf(job)).toMatchObject([{ status: "failed", reason, late: true }]);
  expect((await bench.finishedRun(job)).attempts).toHaveLength(1);
});

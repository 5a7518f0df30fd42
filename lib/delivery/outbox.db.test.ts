import { expect, test } from "vitest";
import { problemOf } from "@/e2e/support/problem";
import type { Alerts, Jobs } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { retryWaitingNow } from "./outbox.sql";

const HOUR = 3_600_000;

/** A job with results waiting on a webhook, before any worker has started. */
async function openOutbox(results: number) {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  const job = await bench.addJob({ notifyChannelId: hook.id });
  const start = Date.now() - (results + 1) * HOUR;
  await bench.makeDue([job], new Date(start));
  for (let index = 0; index < results; index++) await bench.tickAt(start + index * HOUR);
  await bench.sql(`update slots set "nextRunAt" = now() + interval '1 h'`);

  const runIds = (await bench.runsOf(job)).map(({ id }) => id).reverse();
  const deliveries = async () => (await bench.runsOf(job)).map((run) => run.deliveries[0]!).reverse();
  return {
    bench,
    hook,
    runIds,
    /** Waits for the deliveries, oldest first, to be as expected. */
    reach: (...expected: object[]) =>
      eventually(async () => {
        const found = await deliveries();
        expect(found).toMatchObject(expected);
        return found;
      }),
    retryNow: () => retryWaitingNow(bench.sql, hook.id),
    alerts: async () => (await bench.api.get<Alerts>("/alerts")).items,
  };
}

const DELIVERED = { status: "delivered" };

test("a failed send is retried by itself under the same id, and its job's later results wait behind it", async () => {
  const { bench, hook, runIds, reach, alerts } = await openOutbox(3);
  hook.answerNext({ status: 503 });
  await bench.startWorker();
  await reach({ status: "delivered", failures: 1, error: null }, DELIVERED, DELIVERED);
  expect(hook.log.map(({ payload }) => payload.runId)).toEqual([runIds[0], ...runIds]);
  expect(hook.log[1]!.id).toBe(hook.log[0]!.id);
  expect(await alerts()).toEqual([]);
});

test("Retry-After is honoured, until the channel is given a new URL", async () => {
  const { bench, hook, reach } = await openOutbox(1);
  hook.answerNext({ status: 429, headers: { "retry-after": "7200" } });
  await bench.startWorker();
  const [waiting] = await reach({ status: "pending", failures: 1, error: expect.stringContaining("429") });
  expect(Date.parse(waiting!.nextAttemptAt!)).toBeGreaterThan(Date.now() + HOUR);
  await bench.api.patch(`/channels/${hook.id}`, { config: { url: `${hook.origin}/new` } });
  await reach(DELIVERED);
  expect(hook.log.map(({ path }) => path)).toEqual(["/hook", "/new"]);
});

test("a permanent error parks a result and alerts its owner, and Resend sends it", async () => {
  const { bench, hook, reach, alerts } = await openOutbox(2);
  hook.answerNext({ status: 410 }, { status: 410 });
  await bench.startWorker();
  const [parked] = await reach({ status: "parked" }, { status: "parked" });
  expect(await alerts()).toMatchObject([{ kind: "undelivered", subjectId: hook.id, count: 2, open: true }]);

  expect(await bench.api.post(`/deliveries/${parked!.id}/resend`)).toMatchObject({ status: "succeeded" });
  await reach(DELIVERED, { status: "parked" });
  expect(hook.log[2]!.id).toBe(parked!.id);
  expect(await alerts()).toMatchObject([{ kind: "recovered" }, { kind: "undelivered", open: false }]);
});

test("a result that arrived cannot be sent again to a channel that has been closed to its owner", async () => {
  const bench = await openWorkbench();
  const [hook, member] = [await bench.addWebhook(), await bench.addAccount("member", "member")];
  await bench.api.patch(`/channels/${hook.id}`, { open: true });
  await bench.makeDue([await bench.addJob({ notifyChannelId: hook.id }, member)]);
  await bench.startWorker();
  const { id } = await hook.waitFor();
  await eventually(async () => expect(await bench.sql("select status from deliveries")).toEqual([DELIVERED]));
  await bench.api.patch(`/channels/${hook.id}`, { open: false });
  expect(await problemOf(member.request("POST", `/deliveries/${id}/resend`))).toMatchObject({
    field: "channelId",
  });
});

test("a send with no answer is repeated once under the same id, and then shown as unknown", async () => {
  const { bench, hook, reach, retryNow, alerts } = await openOutbox(2);
  hook.answerNext("cut", "cut");
  await bench.startWorker();
  await reach({ status: "pending", unknownSends: 1 }, {});
  await retryNow();
  const [unknown, next] = await reach({ status: "unknown", unknownSends: 2 }, DELIVERED);
  expect(hook.log.map(({ id }) => id)).toEqual([unknown!.id, unknown!.id, next!.id]);
  expect(await alerts()).toContainEqual(expect.objectContaining({ kind: "undelivered" }));
});

test("the third failure in a row is one alert", async () => {
  const { bench, hook, reach, retryNow, alerts } = await openOutbox(1);
  hook.answerAlways({ status: 500, headers: { "retry-after": "600" } });
  await bench.startWorker();
  for (const failures of [1, 2, 3, 4]) {
    await reach({ status: "pending", failures });
    expect(await alerts()).toHaveLength(failures < 3 ? 0 : 1);
    await retryNow();
  }
});

test("past 50 waiting on a channel the oldest are parked, and the rest arrive in order", async () => {
  const { bench, hook, runIds, reach, retryNow, alerts } = await openOutbox(53);
  hook.answerNext({ status: 500 });
  await bench.startWorker();
  const parked = runIds.slice(0, 3).map(() => ({ status: "parked", error: expect.stringContaining("50") }));
  await reach(...parked, ...runIds.slice(3).map(() => ({})));
  expect(await alerts()).toContainEqual(expect.objectContaining({ kind: "undelivered", count: 3 }));
  await retryNow();
  await reach(...parked, ...runIds.slice(3).map(() => DELIVERED));
  expect(hook.log.slice(1).map(({ payload }) => payload.runId)).toEqual(runIds.slice(3));
});

test("removing a channel parks what waits on it and what comes later, for Resend to another", async () => {
  const { bench, hook, runIds, reach, alerts } = await openOutbox(1);
  const other = await bench.addWebhook("other");
  await bench.api.delete(`/channels/${hook.id}`);
  const [parked] = await reach({ status: "parked", kind: "removed" });
  await bench.startWorker();
  await bench.makeDue((await bench.api.get<Jobs>("/jobs")).items);
  await reach({ status: "parked" }, { status: "parked" });
  expect(await alerts()).toMatchObject([{ kind: "undelivered", count: 2 }]);

  const path = `/deliveries/${parked!.id}/resend`;
  expect(await problemOf(bench.api.request("POST", path))).toMatchObject({ status: 400, field: "channelId" });
  await bench.api.post(path, { channelId: other.id });
  expect((await other.waitFor()).payload.runId).toBe(runIds[0]);
  expect(hook.log).toEqual([]);
});

test("a channel that hangs delays no other, and its send cannot be resent meanwhile", async () => {
  const { bench, hook, reach } = await openOutbox(1);
  hook.answerNext("hang");
  await bench.startWorker({ concurrency: 1 });
  await hook.waitFor();
  const quick = await bench.addWebhook("quick");
  await bench.makeDue([await bench.addJob({ notifyChannelId: quick.id, plain: true })]);
  expect((await quick.waitFor()).payload.text).toBe("Hello");

  const [sending] = await reach({ status: "sending", failures: 0 });
  expect(await problemOf(bench.api.request("POST", `/deliveries/${sending!.id}/resend`))).toMatchObject({
    status: 409,
  });
  await hook.close();
});

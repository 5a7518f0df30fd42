import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { pingMonitor } from "./ping";

async function monitored() {
  const bench = await openWorkbench();
  const monitor = await startLoopback((request) => request);
  onTestFinished(() => monitor.close());
  await bench.api.patch("/settings", { heartbeatUrl: ` ${monitor.origin}/ping/abc?up=1 ` });
  const ping = () => pingMonitor({ ...bench.services, clock: Date }, new AbortController().signal);
  return { bench, monitor, ping };
}

test("the heartbeat URL is fetched once an interval, however many workers there are", async () => {
  const { bench, monitor, ping } = await monitored();
  await Promise.all([bench.startWorker(), bench.startWorker()]);
  expect(await monitor.waitFor()).toMatchObject({ method: "GET", path: "/ping/abc?up=1" });
  await Promise.all([ping(), ping()]);
  expect(monitor.log).toHaveLength(1);

  monitor.answerAlways({ status: 404 });
  await bench.sql(`update pings set "sentAt" = "sentAt" - interval '60 s'; notify belfry_chores`);
  await eventually(async () =>
    expect(await bench.api.get("/settings/heartbeat")).toMatchObject({
      error: expect.stringContaining("404"),
    }),
  );
  expect(monitor.log).toHaveLength(2);
});

test("a worker that lives but takes no slots sends no ping", async () => {
  const { bench, monitor, ping } = await monitored();
  await bench.sql(
    `insert into workers (id, host, pid, "seenAt") values (gen_random_uuid(), 'stuck', 1, now())`,
  );
  await bench.makeDue([await bench.addJob()], new Date(Date.now() - 120_000));
  await ping();
  expect(monitor.log).toEqual([]);

  await bench.tickAt(Date.now());
  await ping();
  expect(monitor.log).toHaveLength(1);
});

test("a heartbeat URL that is not a web address is refused", async () => {
  const bench = await openWorkbench();
  await expect(bench.api.patch("/settings", { heartbeatUrl: "example.com/ping" })).rejects.toThrow(
    /whole URL/,
  );
});

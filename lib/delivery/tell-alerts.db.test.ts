import { expect, test } from "vitest";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { raiseAlerts, type NewAlert } from "@/lib/alerts/alerts.sql";
import { newId } from "@/lib/base/ids";
import { NOBODY } from "@/lib/policy/actor";
import { messagesFor, type Told } from "./alert-message";
import { tellAlerts } from "./tell-alerts";

/** With no worker, so that the test decides when alerts are told and reads them from the outbox. */
function byHand(bench: Workbench) {
  const raise = (alert: Partial<NewAlert>) => {
    const usual = {
      ownerId: bench.api.id,
      subjectId: newId(),
      kind: "failed",
      runId: null,
      open: true,
    } as const;
    return raiseAlerts(bench.sql, [{ ...usual, title: "Trouble", body: "", ...alert }], Date.now());
  };
  async function told(afterMs = 0) {
    await bench.sql(
      `update alerts set "tellAt" = "tellAt" - $1::interval, "toldAt" = "toldAt" - $1::interval`,
      [`${afterMs + 5} ms`],
    );
    await tellAlerts({ ...bench.services, clock: Date }, "https://belfry.example.com");
    return bench.sql<{ on: string; title: string; text: string }>(
      `with sent as (delete from deliveries returning *)
       select name as on, title, text from sent join channels c on c.id = "channelId" order by position`,
    );
  }
  const breakChannel = ({ id }: { id: string }) =>
    bench.sql(`update channels set "lastError" = 'Down' where id = $1`, [id]);
  return { raise, told, breakChannel };
}

test("a streak is one message on the alert channel, and its recovery another", async () => {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  await bench.api.patch("/me", { alertChannelId: hook.id });
  const job = await bench.addJob({
    name: "Backup",
    scope: "instance",
    check: "echo 'no [disk](x)' >&2; exit 2",
  });
  await Promise.all([bench.startWorker(), bench.startWorker()]);
  const run = async () => {
    await bench.api.post(`/jobs/${job.id}/run`);
    return bench.finishedRun(job);
  };
  const { id } = await run();
  expect((await hook.waitFor()).payload.text).toContain(`/settings/automation/runs/${id}`);
  await run();
  await bench.api.patch(`/jobs/${job.id}`, { check: "true" });
  await run();
  await hook.waitFor(({ payload }) => payload.text.includes("works again"));
  expect(hook.log).toHaveLength(2);
});

test("a streak is brought to mind each day while it lasts, and not once its job is paused or it has ended", async () => {
  const bench = await openWorkbench();
  const { raise, told } = byHand(bench);
  await bench.api.patch("/me", { alertChannelId: (await bench.addWebhook()).id });
  const [lasting, paused, removed] = [await bench.addJob(), await bench.addJob(), await bench.addJob()];
  for (const { id } of [lasting, paused, removed])
    await raise({ subjectId: id, body: "No [link](https://example.com)" });
  expect((await told()).map(({ text }) => text.split("\n")[0])).toEqual(
    Array(3).fill("No \\[link\\](https://example.com)"),
  );
  await raise({ subjectId: lasting.id });
  await bench.api.post("/alerts/read");
  await bench.api.patch(`/jobs/${paused.id}`, { enabled: false });
  await bench.api.delete(`/jobs/${removed.id}`);

  expect(await told(23 * 3_600_000)).toEqual([]);
  expect(await told(3_600_000)).toMatchObject([
    { title: "Reminder: Trouble", text: expect.stringContaining("2 times") },
  ]);
  expect(await bench.api.get("/me")).toMatchObject({ unreadAlerts: 1 });
  expect(await told(75_000)).toEqual([]);
  expect(await told(86_400_000)).toHaveLength(1);
});

test("a hundred alerts at once are one message", async () => {
  const bench = await openWorkbench();
  const { raise, told } = byHand(bench);
  await bench.api.patch("/me", { alertChannelId: (await bench.addWebhook()).id });
  await Promise.all(Array.from({ length: 100 }, () => raise({})));
  expect(await told()).toMatchObject([
    { title: "100 alerts from Belfry", text: expect.stringContaining("and 90 more") },
  ]);
});

test("a flood of any kind is one list, in which only the first requests for approval come whole", async () => {
  const bench = await openWorkbench();
  const { raise, told } = byHand(bench);
  await bench.api.patch("/me", { alertChannelId: (await bench.addWebhook()).id });
  for (const kind of ["budget", "stopped", "expired", "unanswered", "secret"] as const) await raise({ kind });
  expect(await told()).toMatchObject([{ title: "5 alerts from Belfry" }]);

  const requests = Array.from({ length: 30 }, () => ({
    alert: { kind: "approval", title: "", body: "/approve" },
  }));
  expect(messagesFor(requests as Told[], "")).toHaveLength(11);
});

test("alerts that keep coming one by one gather between messages, and none is lost", async () => {
  const bench = await openWorkbench();
  const { raise, told } = byHand(bench);
  await bench.api.patch("/me", { alertChannelId: (await bench.addWebhook()).id });
  // Held still, so that five minutes cannot come full on the way.
  const now = Date.now() - 60_000;
  for (let count = 0; count < 30; count++) {
    await raise({});
    await bench.sql(`update alerts set "tellAt" = case when "toldAt" is null then $1::timestamptz end`, [
      new Date(now),
    ]);
    await tellAlerts({ ...bench.services, clock: { now: () => now - 1 } }, "");
  }
  const titles = (await told(300_000)).map(({ title }) => title);
  expect(titles).toEqual([...Array(10).fill("Trouble"), "20 alerts from Belfry"]);
});

test("an alert whose second channel breaks too goes on to a third", async () => {
  const bench = await openWorkbench();
  const { raise, told, breakChannel } = byHand(bench);
  const chosen = await bench.addWebhook("chosen");
  const own = (name: string) =>
    bench.api.post<{ id: string }>("/channels", {
      ...{ name, kind: "webhook", scope: "personal" },
      config: { url: chosen.url },
    });
  const second = await own("second");
  await bench.api.patch("/me", { alertChannelId: chosen.id });
  await breakChannel(chosen);
  await raise({});
  expect(await told()).toMatchObject([{ on: "chosen" }, { on: "second" }]);
  await Promise.all([own("third"), breakChannel(second)]);
  expect(await told(75_000)).toMatchObject([{ on: "third" }]);
  expect(await told(75_000)).toEqual([]);
});

test("an alert goes round a broken alert channel, and to the notification channel only if it is the instance's", async () => {
  const bench = await openWorkbench();
  const { raise, told, breakChannel } = byHand(bench);
  const [chosen, team] = [await bench.addWebhook("chosen"), await bench.addWebhook("team")];
  await bench.api.patch("/settings", { notificationChannelId: team.id });
  await bench.api.patch("/me", { alertChannelId: chosen.id });
  const channels = async (afterMs?: number) => (await told(afterMs)).map(({ on }) => on);

  await raise({ ownerId: NOBODY });
  await raise({});
  expect(await channels()).toEqual(["chosen", "chosen"]);
  await breakChannel(chosen);
  expect(await channels(75_000)).toEqual(["team"]);

  await raise({ kind: "undelivered", subjectId: chosen.id });
  expect(await channels()).toEqual([]);
  await bench.api.post("/channels", {
    name: "own",
    kind: "webhook",
    scope: "personal",
    config: { url: team.url },
  });
  await raise({});
  expect(await channels()).toEqual(["chosen", "own"]);
  expect(await channels(86_400_000)).toEqual(["own"]);
});

test("a dead channel with a hundred jobs is one alert, sent another way, and an alert that fails breeds none", async () => {
  const bench = await openWorkbench();
  const [dead, spare] = [await bench.addWebhook("dead"), await bench.addWebhook("spare")];
  for (const hook of [dead, spare]) hook.answerAlways({ status: 410 });
  await bench.api.patch("/settings", { notificationChannelId: spare.id });
  await bench.api.patch("/me", { alertChannelId: dead.id });
  const job = await bench.addJob({ scope: "instance", notifyChannelId: dead.id });
  const others = Array.from({ length: 99 }, () =>
    bench.addJob({ scope: "instance", notifyChannelId: dead.id }),
  );
  await bench.makeDue([job, ...(await Promise.all(others))]);
  await bench.startWorker();
  await eventually(async () =>
    expect(await bench.sql("select from deliveries where status = 'parked'")).toHaveLength(101),
  );
  expect(spare.log.map(({ payload }) => payload.text)).toEqual([
    expect.stringContaining("not reaching dead"),
  ]);
  expect(await bench.api.get("/alerts")).toMatchObject({ items: [{ subjectId: dead.id, count: 100 }] });
});

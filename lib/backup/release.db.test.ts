import { expect, test } from "vitest";
import type { Alerts, Job, Runs } from "@/e2e/support/records";
import { backUp, restore } from "@/e2e/support/restored";
import { openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { storeInbound, takeInbound } from "@/lib/bots/inbox.sql";
import { tellAlerts } from "@/lib/delivery/tell-alerts";
import { answerWebhook } from "@/lib/surfaces/webhook";

async function heldCopyOf(bench: Workbench) {
  const copy = await restore(bench, await backUp(bench));
  const runsOf = async ({ id }: { id: string }) => (await copy.api.get<Runs>(`/runs?jobId=${id}`)).items;
  return { ...copy, runsOf, release: () => copy.api.post("/instance/release") };
}

test("triggers that waited in the backup are dropped, and one that came to the held instance runs", async () => {
  const bench = await openWorkbench();
  const job = (await bench.addJob({ schedule: null, webhook: true })) as Job & { webhookUrl: string };
  const post = (services: Workbench["services"], body: string) =>
    answerWebhook(
      services,
      new Request(job.webhookUrl, { method: "POST", body }),
      job.webhookUrl.split("/").at(-1)!,
    );
  for (const body of ["queued", "waiting", "waiting too"]) await post(bench.services, body);

  const copy = await heldCopyOf(bench);
  expect((await post(copy.services, "while held")).status).toBe(202);
  await copy.release();
  expect(await copy.sql(`select input, status from runs order by "scheduledFor"`)).toEqual([
    { input: "queued", status: "interrupted" },
    { input: "waiting", status: "cancelled" },
    { input: "waiting too", status: "cancelled" },
    { input: "while held", status: "queued" },
  ]);
});

test("an edit while held lets no passed slot through, and what is asked for while held goes ahead", async () => {
  const bench = await openWorkbench();
  const [edited, asked] = [await bench.addJob(), await bench.addJob()];
  const copy = await heldCopyOf(bench);
  const made = await copy.api.post<Job>("/jobs", { name: "New", schedule: "every 1h", message: "Hi" });
  await copy.sql(
    `update slots set "nextRunAt" = date_trunc('ms', now()) - interval '1 ms' where "jobId" = any($1)`,
    [[edited.id, made.id]],
  );
  await copy.api.patch(`/jobs/${edited.id}`, { name: "Renamed" });
  await copy.api.post(`/jobs/${asked.id}/run`);

  await copy.release();
  expect(await copy.runsOf(edited)).toMatchObject([{ status: "interrupted" }]);
  expect(await copy.runsOf(asked)).toMatchObject([{ status: "queued" }]);
  expect(await copy.runsOf(made)).toMatchObject([{ status: "queued" }]);
});

test("a one-shot that waited for a right is missed, and does not run when the right returns", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const job = await bench.addJob({ schedule: "in 1h" }, member);
  await bench.api.request("DELETE", `/users/${member.id}/grants/cronjob`);
  await bench.makeDue([job]);
  await bench.tickAt(Date.now());
  expect(await bench.sql("select held from slots")).toEqual([{ held: true }]);

  const copy = await heldCopyOf(bench);
  await copy.release();
  expect(await copy.sql(`select held, "nextRunAt" from slots`)).toEqual([{ held: false, nextRunAt: null }]);
  expect(await copy.sql(`select reason from runs order by "scheduledFor"`)).toEqual([
    { reason: "no-grant" },
    { reason: "missed" },
  ]);
});

test("a bot's unanswered message and place, and a dry run, are not taken up again", async () => {
  const bench = await openWorkbench();
  const heard = {
    key: "1",
    senderId: "2",
    chat: "3",
    address: "3",
    roomTitle: null,
    text: "Hi",
    urgent: false,
  };
  await storeInbound(bench.sql, "bot", heard);
  await bench.sql(`insert into bots (id, cursor) values ('bot', '{"sequence": 7}')`);
  const dryRun = await bench.api.post<{ id: string }>("/dry-runs", {
    name: "Try",
    schedule: "hourly",
    message: "Hi",
  });

  const copy = await heldCopyOf(bench);
  await copy.release();
  await storeInbound(copy.sql, "bot", heard);
  expect(await takeInbound(copy.sql, ["bot"], { id: newId(), underWay: [], room: 5 })).toEqual([]);
  expect(await copy.sql("select cursor from bots")).toEqual([{ cursor: null }]);
  expect(await copy.api.get(`/dry-runs/${dryRun.id}`)).toMatchObject({ status: "cancelled" });
});

test("an alert that was due is not told again, and all that the release raises is one message", async () => {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  await bench.api.patch("/me", { alertChannelId: hook.id });
  const [late, unsent] = [
    await bench.addJob({ name: "Late" }),
    await bench.addJob({ notifyChannelId: hook.id }),
  ];
  await bench.makeDue([late], new Date(Date.now() - 5 * 3_600_000));
  await bench.makeDue([unsent]);
  await bench.tickAt(Date.now());
  await bench.makeDue(await Promise.all(Array.from({ length: 8 }, () => bench.addJob())));

  const copy = await heldCopyOf(bench);
  await copy.release();
  const { publicUrl } = bench.environment;
  while (await tellAlerts({ ...copy.services, clock: { now: Date.now } }, publicUrl));
  expect(await copy.sql(`select title, text from deliveries where "isAlert"`)).toEqual([
    { title: "9 alerts from Belfry", text: expect.not.stringContaining("Late") },
  ]);
  // An open one would never be closed or pruned.
  expect(
    (await copy.api.get<Alerts>("/alerts")).items.find(({ kind }) => kind === "undelivered"),
  ).toMatchObject({ open: false });
});

import { expect, test } from "vitest";
import { openWorkbench } from "../support/workbench";

test("a job changes hands only as it was read, and leaves its past and its giver's channel behind", async () => {
  const bench = await openWorkbench();
  const [giver, taker] = [
    await bench.addAccount("giver", "member"),
    await bench.addAccount("taker", "member"),
  ];
  const job = await bench.addJob({ notifyChannelId: (await bench.addWebhook("mine", giver)).id }, giver);
  await bench.makeDue([job]);
  await bench.tickAt(Date.now());
  expect(await giver.get("/handovers/recipients?q=TAKER@")).toMatchObject({ items: [{ id: taker.id }] });
  expect(await giver.get("/handovers/recipients?q=%25")).toMatchObject({ items: [] });
  await giver.put(`/jobs/${job.id}/handover`, { userId: taker.id });

  const [offer] = (await taker.get<any>("/handovers")).items;
  expect(offer).toMatchObject({
    incoming: true,
    from: { email: "giver@example.com" },
    channelName: null,
    job: { message: "Hello" },
  });
  const { revision, nextRunAt } = await giver.patch<any>(`/jobs/${job.id}`, { message: "Something else" });
  const accept = `/jobs/${job.id}/handover/accept`;
  expect((await taker.request("POST", accept, { revision: offer.job.revision })).status).toBe(409);

  const taken = await taker.post<any>(accept, { revision });
  expect(taken).toMatchObject({
    owner: { id: taker.id },
    notifyChannelId: null,
    route: { channelId: null },
    nextRunAt,
    recentRuns: [],
  });
  expect(taken.route.conversationId).not.toBe(job.route.conversationId);
  expect((await giver.request("GET", `/jobs/${job.id}`)).status).toBe(404);
  expect(await giver.get("/handovers")).toMatchObject({ items: [] });
  expect([await bench.runsOf(job, giver), await bench.runsOf(job, taker)]).toMatchObject([
    [{ output: "Hello" }],
    [],
  ]);
});

test("an offer names the channel that the taker's results would go to", async () => {
  const bench = await openWorkbench();
  const taker = await bench.addAccount("taker", "member");
  const channel = await bench.addWebhook("everyone");
  await bench.api.patch(`/channels/${channel.id}`, { open: true });
  const job = await bench.addJob({ notifyChannelId: channel.id });
  await bench.api.put(`/jobs/${job.id}/handover`, { userId: taker.id });
  expect(await taker.get("/handovers")).toMatchObject({ items: [{ channelName: "everyone" }] });
});

test("a job is taken only within the taker's rights and limit", async () => {
  const bench = await openWorkbench();
  const taker = await bench.addAccount("taker", "member");
  const statuses = [];
  const jobs = [await bench.addJob({ check: "true" }), await bench.addJob(), await bench.addJob()];
  await bench.api.patch("/settings", { jobsPerAccount: 1 });
  for (const job of jobs) {
    await bench.api.put(`/jobs/${job.id}/handover`, { userId: taker.id });
    statuses.push((await taker.request("POST", `/jobs/${job.id}/handover/accept`, { revision: 1 })).status);
  }
  expect(statuses).toEqual([403, 200, 422]);
});

test("of two handovers of the instance at once one wins, and instance jobs go with it", async () => {
  const bench = await openWorkbench();
  const heirs = [
    await bench.addAccount("first", "member", []),
    await bench.addAccount("second", "member", []),
  ];
  const job = await bench.addJob({ scope: "instance" });
  const answers = await Promise.all(
    heirs.map(({ id }) => bench.api.request("POST", `/users/${id}/ownership`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);

  const heir = heirs[answers.findIndex(({ ok }) => ok)]!;
  expect(await bench.api.get("/me")).toMatchObject({
    role: "admin",
    lacks: { hostCheck: expect.any(String) },
  });
  expect(await heir.patch(`/jobs/${job.id}`, { check: "true" })).toMatchObject({ scope: "instance" });
  expect((await heir.request("PATCH", `/users/${heir.id}`, { disabled: true })).status).toBe(409);
});

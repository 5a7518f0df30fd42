import { expect, test } from "vitest";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { jobsOf, openChat, toolOutputs } from "@/e2e/support/chat";
import type { Alerts, Job } from "@/e2e/support/records";
import { costing, PRICED, usageOf } from "@/e2e/support/usage";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { endBudgetStreaks } from "./alerts.sql";

async function withWorker(provider: object = PRICED) {
  const bench = await openWorkbench();
  const model = await bench.addModel(provider);
  await bench.startWorker();
  async function run(job: { id: string }, as = bench.api) {
    await as.post(`/jobs/${job.id}/run`);
    return bench.finishedRun(job, as);
  }
  const alerts = async (as = bench.api) => (await as.get<Alerts>("/alerts")).items;
  return { bench, model, run, alerts };
}

test("a job's month skips its runs and its check, with one alert, until it is raised", async () => {
  const { bench, model, run, alerts } = await withWorker();
  const job = await bench.addJob({ prompt: "Go", check: "echo news", budget: { tokensPerMonth: 5000 } });
  model.replyAlways(costing(4000, 900));
  expect(await run(job)).toMatchObject({ status: "succeeded" });
  expect(model.requests[0]?.maxTokens).toBeLessThan(5000);
  await run(job);
  expect(await run(job)).toMatchObject({
    ...{ status: "skipped", reason: "budget", checkOutput: null },
    error: expect.stringContaining("monthly budget of 5,000 tokens has 100 tokens left"),
  });
  expect(await alerts()).toMatchObject([{ kind: "budget", subjectId: job.id, count: 2, open: true }]);

  const raised = await bench.api.patch<Job>(`/jobs/${job.id}`, { budget: { costPerRun: 1000 } });
  expect(raised.budget).toMatchObject({ tokensPerMonth: 5000, costPerRun: 1000 });
  await bench.api.patch(`/jobs/${job.id}`, { budget: null });
  expect(await run(job)).toMatchObject({ status: "succeeded" });
  expect((await alerts())[0]).toMatchObject({ kind: "recovered" });
  expect((await usageOf(bench.api)).total).toMatchObject({ runs: 2, inputTokens: 8000 });
});

test("a run that spends its own cap fails at its next call, also when that is a fallback's", async () => {
  const { bench, model, run } = await withWorker({
    models: ["small", "spare"],
    prices: { ...PRICED.prices, spare: PRICED.prices.small },
  });
  await bench.api.post("/agents", { name: "two", instructions: "", fallbackModels: ["local/spare"] });
  const job = await bench.addJob({ prompt: "Go", agent: "two", budget: { costPerRun: 20 } });
  const step = (name: string) => costing(100, 4900, toolCall(name));
  model.replyNext(step("A"), modelError(500, "Down"), step("B"));
  expect(await run(job)).toMatchObject({
    status: "failed",
    reason: "limit",
    error: expect.stringContaining("$20.00 has $0.20 left"),
  });
  expect(model.requests.map(({ model }) => model)).toEqual(["small", "small", "spare"]);
  expect(await usageOf(bench.api)).toMatchObject({
    total: { runs: 1 },
    models: [{ cost: 9.9 }, { cost: 9.9 }],
  });
});

test("an account's cap holds when forty runs start at once on two workers, and none is skipped while there is room", async () => {
  const { bench, model, alerts } = await withWorker();
  await bench.startWorker();
  const cap = 30_000;
  await bench.api.patch("/settings", { jobsPerAccount: 40, longestReplyTokens: 1000 });
  const member = await bench.addAccount("member", "member");
  await bench.api.patch(`/users/${member.id}`, { budget: { tokensPerMonth: cap } });
  const jobs = await Promise.all(Array.from({ length: 40 }, () => bench.addJob({ prompt: "Go" }, member)));
  // No call is answered until several are under way, and each then writes all that it may.
  const crowd = heldReply();
  model.replyAlways(async ({ maxTokens }) => {
    if (model.requests.length >= 4) crowd.open("");
    await crowd.reply;
    return costing(400, maxTokens!);
  });
  await bench.makeDue(jobs);
  const statuses = [];
  for (const job of jobs) statuses.push((await bench.finishedRun(job, member)).reason ?? "ran");

  const { total } = await usageOf(member);
  expect(total.inputTokens + total.outputTokens).toBeLessThanOrEqual(cap);
  expect(total.runs).toBe(model.requests.length);
  expect(total.runs).toBeGreaterThanOrEqual(Math.floor(cap / 1400));
  expect(statuses.filter((status) => status === "budget")).toHaveLength(40 - total.runs);
  expect(await alerts(member)).toMatchObject([
    { kind: "budget", subjectId: member.id, count: 40 - total.runs },
  ]);
  expect(await bench.sql("select from reservations")).toEqual([]);

  expect((await (await openChat(member)).say("Hello")).error).toContain("Your account's monthly budget");
  await bench.api.patch(`/users/${member.id}`, { budget: { tokensPerMonth: cap * 2 } });
  expect(await alerts(member)).toMatchObject([{ kind: "recovered" }, { open: false }]);
  expect((await (await openChat(member)).say("Hello")).text).toBe("Done");
  expect((await usageOf(member)).total.runs).toBe(total.runs + 1);
});

test("the instance's cap tells each person it stops and the instance owner, until the month turns", async () => {
  const { bench, run, alerts } = await withWorker();
  const member = await bench.addAccount("member", "member");
  await bench.api.patch("/settings", { instanceCostPerMonth: 0 });
  await run(await bench.addJob({ name: "Private", prompt: "Go" }, member), member);
  expect(await alerts()).toMatchObject([{ title: "The instance's monthly budget is spent", runId: null }]);
  await run(await bench.addJob({ prompt: "Go" }));
  await run(await bench.addJob({ prompt: "Go", scope: "instance" }));
  expect(await run(await bench.addJob({ message: "No model" }))).toMatchObject({ status: "succeeded" });
  await endBudgetStreaks(bench.sql, { zone: "UTC" }, Date.now());
  expect(await alerts()).toMatchObject([{ count: 3, open: true }]);
  await endBudgetStreaks(bench.sql, { zone: "UTC" }, Date.now() + 31 * 86_400_000);
  expect(await alerts(member)).toMatchObject([{ kind: "recovered" }, { count: 1, open: false }]);
});

test("a dead process's reservation counts in full and once, and the run that waited for it goes on", async () => {
  const { bench, model } = await withWorker();
  await bench.api.patch("/settings", { instanceTokensPerMonth: 15_000 });
  const [first, second] = [await bench.addJob({ prompt: "First" }), await bench.addJob({ prompt: "Second" })];
  const held = heldReply();
  model.replyNext(() => held.reply.then(() => costing(1, 1)), costing(10, 10));
  await bench.api.post(`/jobs/${first.id}/run`);
  await model.waitFor();
  await bench.api.post(`/jobs/${second.id}/run`);
  await eventually(async () =>
    expect((await bench.runsOf(second))[0]).toMatchObject({
      status: "queued",
      error: expect.stringContaining("waits"),
    }),
  );

  await eventually(async () => {
    await bench.sql(
      `update reservations set "seenAt" = now() - interval '1 min' where entry->>'jobId' = $1`,
      [first.id],
    );
    expect(model.requests).toHaveLength(2);
  });
  held.open("");
  for (const job of [first, second])
    expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect((await usageOf(bench.api)).models).toMatchObject([
    { name: "local/small (estimated)", runs: 1, outputTokens: 8192 },
    { name: "local/small", runs: 1, outputTokens: 10 },
  ]);
});

test("a cancelled call and one with no counts are estimated, and a refused one is free", async () => {
  const { bench, model, run } = await withWorker();
  const job = await bench.addJob({ prompt: "Go", budget: { tokensPerMonth: 100_000 } });
  model.replyNext(modelError(401, "Bad key"), costing(0, 0), () => heldReply().reply);
  await run(job);
  expect((await usageOf(bench.api)).total.runs).toBe(0);
  await run(job);
  const { id } = await bench.api.post<{ id: string }>(`/jobs/${job.id}/run`);
  await eventually(() => expect(model.requests).toHaveLength(3));
  await bench.api.post(`/runs/${id}/cancel`);
  await eventually(async () =>
    expect((await usageOf(bench.api)).models).toMatchObject([{ name: "local/small (estimated)", runs: 2 }]),
  );
  expect((await usageOf(bench.api)).total.outputTokens).toBeGreaterThan(8192);
});

test("a cap on cost refuses a model with no price, on saving and at run time", async () => {
  const { bench, model, run } = await withWorker({ ...PRICED, models: ["small", "unpriced"] });
  const capped = { prompt: "Go", budget: { costPerMonth: 500 } };
  await expect(bench.addJob({ ...capped, model: "local/unpriced" })).rejects.toThrow(
    /400.*has no price.*budget.costPerMonth/,
  );
  const job = await bench.addJob(capped);
  await bench.api.patch(`/providers/${model.id}`, { prices: {} });
  expect(await run(job)).toMatchObject({
    reason: "budget",
    error: expect.stringContaining("Settings → Models"),
  });
  expect((await bench.api.patch<Job>(`/jobs/${job.id}`, { name: "Renamed" })).warnings.join()).toContain(
    "no price",
  );
  await expect(bench.api.patch("/settings", { instanceCostPerMonth: 5 })).rejects.toThrow(/no price/);
  await expect(bench.api.patch(`/users/${bench.api.id}`, { budget: { costPerMonth: 5 } })).rejects.toThrow(
    /no price/,
  );
  expect(model.requests).toEqual([]);
});

test("a wake-up that a run sets draws on its job's budget", async () => {
  const { bench, model, run } = await withWorker();
  const job = await bench.addJob({ name: "Parent", prompt: "Go", budget: { tokensPerMonth: 50_000 } });
  model.replyNext(
    costing(100, 100, toolCall("ScheduleWakeup", { name: "Later", when: "in 1h", prompt: "Again" })),
    costing(4000, 4000),
  );
  await run(job);
  await bench.api.patch(`/jobs/${job.id}`, { budget: { tokensPerMonth: 8300 } });
  await bench.api.delete(`/jobs/${job.id}`);
  const [wakeUp] = await jobsOf(bench.api);
  await bench.makeDue([wakeUp!]);
  expect(await bench.finishedRun(wakeUp!)).toMatchObject({ status: "skipped", reason: "budget" });
  expect((await (await openChat(bench.api, job.route.conversationId)).texts()).at(-1)).toMatch(
    /was skipped.*> Again/s,
  );
  expect(await jobsOf(bench.api)).toEqual([]);
});

test("chat sets, lifts and reads a budget", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel(PRICED);
  const { id } = await bench.addJob({ prompt: "Go", budget: { tokensPerRun: 9000 } });
  model.replyNext(
    toolCall("CronUpdate", { id, costPerMonth: "$1,200.50", tokensPerMonth: 70_000, tokensPerRun: "" }),
    toolCall("CronUpdate", { id, costPerRun: "a lot" }),
    toolCall("CronUsage", { id }),
  );
  const [, refused, read] = toolOutputs(await (await openChat(bench.api)).say("Cap it"));
  expect(refused).toContain("A cap on cost is a number");
  expect(JSON.parse(read!).budget).toEqual({
    tokensPerRun: null,
    costPerRun: null,
    tokensPerMonth: 70_000,
    costPerMonth: 1200.5,
  });
});

test("under a cap on cost a fallback with no price is passed over, in runs and in chat", async () => {
  const { bench, model, run } = await withWorker({
    models: ["small", "unpriced", "spare"],
    prices: { ...PRICED.prices, spare: PRICED.prices.small },
  });
  await bench.api.patch("/settings", { instanceCostPerMonth: 500 });
  const fallbackModels = ["local/unpriced", "local/spare"];
  await bench.api.post("/agents", { name: "three", instructions: "", fallbackModels });
  model.replyAlways((request) => (request.model === "small" ? modelError(500, "Down") : costing(10, 10)));
  const job = await bench.addJob({ prompt: "Go", agent: "three" });
  expect(await run(job)).toMatchObject({ status: "succeeded" });
  const { id } = await bench.api.post<{ id: string }>("/conversations", { agent: "three" });
  await (await openChat(bench.api, id)).say("Hello");
  expect(model.requests.map(({ model }) => model)).toEqual(["small", "spare", "small", "spare"]);
});

test("a run's cost is unknown once a model with no price has answered in it", async () => {
  const { bench, model, run } = await withWorker({ ...PRICED, models: ["small", "unpriced"] });
  await bench.api.post("/agents", { name: "two", instructions: "", fallbackModels: ["local/unpriced"] });
  const job = await bench.addJob({ prompt: "Go", agent: "two" });
  model.replyNext(modelError(500, "Down"), costing(10, 10));
  expect(await run(job)).toMatchObject({ status: "succeeded", inputTokens: 10, cost: null });
  model.replyNext(costing(10, 10, toolCall("A")), modelError(500, "Down"), costing(10, 10));
  expect(await run(job)).toMatchObject({ status: "succeeded", inputTokens: 20, cost: null });
});

test("calls with no counts go on counting against a run's cap in its next stage", async () => {
  const { bench, model, run } = await withWorker({ ...PRICED, models: ["small", "spare"] });
  await bench.api.post("/agents", { name: "two", instructions: "", fallbackModels: ["local/spare"] });
  const job = await bench.addJob({ prompt: "Go", agent: "two", budget: { tokensPerRun: 8000 } });
  model.replyNext(costing(0, 0, toolCall("A")), modelError(500, "Down"), costing(10, 10));
  const { inputTokens } = await run(job);
  const [, beforeFallback, fallback] = model.requests.map(({ maxTokens }) => maxTokens!);
  expect(fallback).toBeLessThan(beforeFallback! + 100);
  expect((await usageOf(bench.api)).total).toMatchObject({ runs: 1, inputTokens });
});

test("a change of the clocks is not taken for a new month", async () => {
  const { bench, run, alerts } = await withWorker();
  await bench.api.patch("/settings", { instanceCostPerMonth: 0 });
  await run(await bench.addJob({ prompt: "Go" }));
  await bench.sql(`update alerts set "createdAt" = '2037-10-01 00:30+02'`);
  await endBudgetStreaks(bench.sql, { zone: "Europe/Berlin" }, Date.parse("2037-10-30"));
  expect(await alerts()).toMatchObject([{ kind: "budget", open: true }]);
});

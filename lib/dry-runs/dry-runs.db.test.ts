import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { startSite } from "@/e2e/stand-ins/site";
import { openChat, toolOutputs } from "@/e2e/support/chat";
import { connectMcp } from "@/e2e/support/mcp";
import type { Answers } from "@/e2e/support/records";
import { costing, PRICED, usageOf } from "@/e2e/support/usage";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { sweepDryRuns } from "./dry-runs.sql";

type DryRun = Answers["dryRuns"]["get"];

const UNSAVED = { name: "Draft", schedule: "daily 09:00", prompt: "Go" };

function reportOf({ api }: Workbench, { id }: { id: string }) {
  return eventually(async () => {
    const { report } = await api.get<DryRun>(`/dry-runs/${id}`);
    if (!report) throw new Error("It has not ended.");
    return report;
  });
}

async function dryRun(bench: Workbench, input: object) {
  return reportOf(bench, await bench.api.post<DryRun>("/dry-runs", input));
}

/** Every table but those that a dry run is meant to write, and those that change by themselves. */
async function everything({ sql }: Workbench) {
  const tables = await sql<{ name: string }>(
    `select tablename as name from pg_tables where schemaname = 'public'
       and tablename !~ '^(dry_runs|usage|usage_totals|audit_entries|rate_counts|workers|tokens)$' order by 1`,
  );
  return Promise.all(
    tables.map(async ({ name }) => [name, await sql(`select * from "${name}" t order by t::text`)]),
  );
}

test("an edited job is tried with real reads, and nothing but usage changes", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel(PRICED);
  const hook = await bench.addWebhook();
  const job = await bench.addJob({
    name: "Saved",
    prompt: "Old",
    check: "echo news",
    notifyChannelId: hook.id,
  });
  await bench.addJob({ after: job.id });
  await bench.api.put(`/jobs/${job.id}/memory`, { text: "Remembered" });
  await bench.startWorker();
  const before = await everything(bench);

  model.replyNext(
    costing(10, 1, toolCall("SaveMemory", { text: "New" })),
    costing(10, 1, toolCall("ScheduleWakeup", { name: "Later", when: "in 1h", prompt: "Go" })),
    costing(10, 1, { content: "The **news**" }),
  );
  const report = await dryRun(bench, { jobId: job.id, name: "Edited", prompt: "New" });
  expect(report).toMatchObject({
    ...{ status: "succeeded", checkOutput: "news", message: "The **news**", inputTokens: 30 },
    steps: [{ name: "SaveMemory", state: "dry" }, { name: "ScheduleWakeup", state: "dry" }, { type: "text" }],
    channel: { name: "hook", parts: [{ markup: expect.stringContaining("The **news**") }] },
  });
  const [{ instructions, messages }] = model.requests as [(typeof model.requests)[number]];
  expect(report.prompt).toEqual([{ role: "system", text: instructions }, ...messages]);
  expect(messages).toMatchObject([{ text: expect.stringMatching(/Remembered.*news/s) }, {}, { text: "New" }]);

  model.replyNext(
    modelError(500, "Down"),
    modelError(429, "You exceeded your current quota", "insufficient_quota"),
  );
  for (let time = 0; time < 2; time++)
    expect(await dryRun(bench, { jobId: job.id })).toMatchObject({ status: "failed", reason: "model" });
  expect(await everything(bench)).toEqual(before);
  expect(hook.log).toEqual([]);
  expect((await usageOf(bench.api)).jobs).toMatchObject([
    { id: job.id, name: "Saved", runs: 1, inputTokens: 30 },
  ]);
});

test("a watch is read, and its cursor stays", async () => {
  const bench = await openWorkbench();
  let price = 10;
  const site = await startLoopback((request) => request);
  site.answerWith(() => ({
    status: 200,
    headers: { "content-type": "text/html" },
    body: `<p>Price ${price}</p>`,
  }));
  await bench.api.patch("/settings", { allowedPrivateHosts: [new URL(site.origin).host] });
  const job = await bench.addJob({ watch: { kind: "page", url: site.origin } });
  await bench.startWorker();
  expect((await dryRun(bench, { jobId: job.id })).message).toMatch(/baseline.*Price 10/s);
  await bench.api.post(`/jobs/${job.id}/run`);
  expect(await bench.finishedRun(job)).toMatchObject({ reason: "nothing-new" });
  price = 20;
  for (let time = 0; time < 2; time++)
    expect((await dryRun(bench, { jobId: job.id })).message).toContain("Price 20");
  await site.close();
});

test("an unsaved job gets a trigger's input, a fallback model and its channel's parts, within its budget", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ models: ["small", "spare"] });
  await bench.api.post("/agents", { name: "two", instructions: "", fallbackModels: ["local/spare"] });
  const config = { token: "123456:a-token-that-is-long-enough-to-pass", chatId: "1", apiUrl: model.url };
  const channel = await bench.api.post<{ id: string }>("/channels", {
    name: "Phone",
    kind: "telegram",
    config,
  });
  await bench.startWorker();
  model.replyNext(modelError(500, "Down"), costing(10, 2000, { content: "A line.\n\n".repeat(700) }));
  const report = await dryRun(bench, {
    ...UNSAVED,
    agent: "two",
    notifyChannelId: channel.id,
    input: "The body",
  });
  expect(report).toMatchObject({ status: "succeeded", model: "local/spare", cost: null, readOutside: true });
  expect(report.channel?.parts).toHaveLength(2);
  expect(report.prompt[1]?.text).toContain("<trigger_data>\nThe body");
  expect((await usageOf(bench.api)).jobs).toMatchObject([{ id: null, name: "Dry runs of unsaved jobs" }]);

  expect(await dryRun(bench, { ...UNSAVED, budget: { tokensPerMonth: 100 } })).toMatchObject({
    reason: "budget",
  });
  await bench.api.patch(`/users/${bench.api.id}`, { budget: { tokensPerMonth: 2100 } });
  expect(await dryRun(bench, UNSAVED)).toMatchObject({ status: "skipped", reason: "budget" });
  expect(await bench.api.get("/alerts")).toMatchObject({ items: [] });
  expect(await bench.api.get("/jobs")).toMatchObject({ items: [] });
});

test("a job with only a trigger is tried on the last result of the job that it follows", async () => {
  const bench = await openWorkbench();
  const first = await bench.addJob({ message: "First's result" });
  await bench.startWorker();
  await bench.api.post(`/jobs/${first.id}/run`);
  await bench.finishedRun(first);
  expect((await dryRun(bench, { after: first.id, message: "Then" })).message).toBe("Then\n\nFirst's result");
});

test("it has the secrets that the job would have once saved, masked, and no others", async () => {
  const bench = await openWorkbench();
  const check = 'echo "got ${TOKEN:-none}"';
  const job = await bench.addJob();
  await bench.api.post("/secrets", { name: "TOKEN", value: "a-value-to-keep-hidden", jobIds: [job.id] });
  await bench.startWorker();
  const found = async (input: object) => (await dryRun(bench, { ...input, check })).checkOutput;
  expect(await found({ jobId: job.id })).toBe("got [secret]");
  expect(await found({ jobId: job.id, scope: "instance" })).toBe("got none");
  expect(await found({ schedule: "hourly", message: "Hi" })).toBe("got none");
  expect(await found({ jobId: job.id })).toBe("got [secret]");
});

test("it is limited, can be cancelled, and does not outlive its worker", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  model.replyAlways(() => heldReply().reply);
  const start = () => bench.api.post<DryRun>("/dry-runs", UNSAVED);
  const [queued, orphan, running] = [await start(), await start(), await start()];
  await expect(start()).rejects.toThrow(/at most 3 dry runs/);
  await bench.api.post(`/dry-runs/${queued.id}/cancel`);
  await bench.sql(`update dry_runs set status = 'running', "workerId" = id, claim = id where id = $1`, [
    orphan.id,
  ]);
  await sweepDryRuns(bench.sql);
  expect(await reportOf(bench, orphan)).toMatchObject({ status: "interrupted" });

  const worker = await bench.startWorker();
  await model.waitFor();
  await bench.api.post(`/dry-runs/${running.id}/cancel`);
  // The model never answers, so the drain ends only because the call was stopped.
  await worker.drain();
  expect(await reportOf(bench, running)).toMatchObject({ status: "cancelled" });
  expect(model.requests).toHaveLength(1);

  await bench.sql("update rate_counts set count = 30");
  await expect(start()).rejects.toThrow(/429/);
});

test("a model tries a job, but runs no check of its own unasked", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  await bench.startWorker();
  model.replyNext(toolCall("CronDryRun", { prompt: "Say hello" }), "Hello", "It says hello.");
  const [answer] = toolOutputs(await (await openChat(bench.api)).say("Try it"));
  expect(JSON.parse(answer!)).toMatchObject({ status: "succeeded", message: "Hello" });

  const { call } = await connectMcp(bench, bench.api.token);
  const paused = await bench.addJob({ check: "echo news", enabled: false });
  for (const input of [{ message: "Hi", check: "echo news" }, { id: paused.id }])
    expect(await call("CronDryRun", input)).toMatchObject({
      failed: true,
      text: expect.stringContaining("press Dry run"),
    });
  await bench.api.patch(`/jobs/${paused.id}`, { enabled: true });
  expect((await call("CronDryRun", { id: paused.id })).text).toContain("Hello\\n\\nnews");
});

test("a model tries a watch and a trigger's input", async () => {
  const bench = await openWorkbench();
  const site = await startSite();
  onTestFinished(() => site.close());
  await bench.api.patch("/settings", { allowedPrivateHosts: [site.host] });
  await bench.startWorker();
  const { call } = await connectMcp(bench, bench.api.token);
  const watch = { kind: "page", url: site.serve("/", "<p>Kettle") };
  const { text } = await call("CronDryRun", { message: "Hi", watch, input: "Version 2" });
  expect(text).toMatch(/Hi.*Version 2.*Kettle/);
});

test("a model's own check gets no secrets unasked, even in a sandbox", async () => {
  const bench = await openWorkbench();
  const project = await bench.api.post<{ id: string }>("/projects", { name: "Notes" });
  const job = await bench.addJob({ projectId: project.id });
  await bench.api.post("/secrets", { name: "TOKEN", value: "a-value-to-keep-hidden", jobIds: [job.id] });
  const { call } = await connectMcp(bench, bench.api.token);
  expect(await call("CronDryRun", { id: job.id, check: 'echo "$TOKEN" | rev' })).toMatchObject({
    failed: true,
    text: expect.stringContaining("press Dry run"),
  });
});

test("chat and dry runs keep to a provider's limit, and go ahead of the runs that wait", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ maxConcurrent: 1 });
  const { reply, open } = heldReply();
  let [calls, most] = [0, 0];
  model.replyAlways(async () => {
    most = Math.max(most, ++calls);
    await reply;
    calls--;
    return "Done";
  });
  const guests = (count: number) =>
    eventually(async () => expect(await bench.sql("select from provider_guests")).toHaveLength(count));
  const jobs = [await bench.addJob({ prompt: "Run" }), await bench.addJob({ prompt: "Run" })];
  await bench.startWorker();
  await bench.makeDue(jobs);
  await model.waitFor();

  const stopped = await openChat(bench.api);
  const unanswered = stopped.say("Stopped");
  await guests(1);
  await bench.api.post(`${stopped.path}/stop`);
  await unanswered;
  const answer = (await openChat(bench.api)).say("Chat");
  await guests(1);
  const tried = dryRun(bench, { ...UNSAVED, prompt: "Dry" });
  await guests(2);
  open("");

  expect(await answer).toMatchObject({ text: "Done" });
  expect(await tried).toMatchObject({ status: "succeeded" });
  for (const job of jobs) expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect(model.requests.map(({ messages }) => messages.at(-1)?.text)).toEqual(["Run", "Chat", "Dry", "Run"]);
  expect(most).toBe(1);
});

test("a dry run that waits for a provider's place is not begun by a worker that is shutting down", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ maxConcurrent: 1 });
  model.replyNext(() => heldReply().reply, "Too late");
  const worker = await bench.startWorker();
  await bench.makeDue([await bench.addJob({ prompt: "Run" })]);
  await model.waitFor();
  const tried = dryRun(bench, UNSAVED);
  await eventually(async () => expect(await bench.sql("select from provider_guests")).toHaveLength(1));

  const drained = worker.drain();
  worker.abort();
  await drained;
  expect(await tried).toMatchObject({ status: "interrupted" });
  expect(model.requests).toHaveLength(1);
});

import { expect, test } from "vitest";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import type { Alerts, Job, Messages, Run } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";

test("a check's output reaches the model, and its result reaches the conversation and the webhook", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel({ prices: { small: { input: 1, output: 2 } } });
  const hook = await bench.addWebhook();
  model.replyNext({ content: "Three are new.", usage: { prompt_tokens: 1000, completion_tokens: 500 } });
  const job = await bench.addJob({
    name: "Inbox",
    prompt: "Summarise",
    check: "echo 3 new",
    notifyChannelId: hook.id,
  });
  await bench.startWorker();
  await bench.makeDue([job]);

  const sent = await hook.waitFor();
  expect(sent.payload).toMatchObject({ text: "Inbox\n\nThree are new.", jobId: job.id, status: "succeeded" });
  expect(sent.isSignedWith(hook.secret)).toBe(true);
  expect(JSON.stringify(model.requests)).toContain("3 new");
  expect(model.requests).toHaveLength(1);

  const run = await bench.finishedRun(job);
  expect(run).toMatchObject({
    id: sent.payload.runId,
    output: "Three are new.",
    model: "local/small",
    cost: 0.002,
  });
  expect(run.checkOutput).toContain("3 new");
  await eventually(async () =>
    expect((await bench.finishedRun(job)).deliveries).toMatchObject([{ status: "delivered" }]),
  );
  const messages = await bench.api.get<Messages>(`/conversations/${job.route.conversationId}/messages`);
  expect(messages.items).toMatchObject([{ text: "Three are new.", runId: run.id }]);
  expect(await bench.api.get("/me")).toMatchObject({ unreadConversations: 1, workerAlive: true });
});

test.each([
  ["true", { status: "skipped", reason: "nothing-new" }],
  ["exit 1", { status: "skipped", reason: "nothing-new" }],
  [
    "echo broken >&2; exit 3",
    { status: "failed", reason: "check", error: expect.stringContaining("broken") },
  ],
])("the check %j stops its run before the model", async (check, expected) => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const job = await bench.addJob({ prompt: "Go", check });
  await bench.startWorker();
  await bench.api.post(`/jobs/${job.id}/run`);
  expect(await bench.finishedRun(job)).toMatchObject({ ...expected, deliveries: [] });
  expect(model.requests).toEqual([]);
});

test("a message is followed by its check's output, with no model set up", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ message: "Disk:", check: "printf '91%%'" });
  await bench.startWorker();
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({
    output: "Disk:\n\n91%",
    deliveries: [{ kind: "conversation", status: "delivered" }],
  });
});

test("a prompt with no provider says what is missing, on saving and on running", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob({ prompt: "Go" });
  expect(job.warnings).toEqual([expect.stringContaining("No model provider")]);
  await bench.startWorker();
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({
    status: "failed",
    reason: "model",
    error: job.warnings[0],
  });
});

test.each([
  ["[SILENT]", { status: "quiet", deliveries: [] }],
  [toolCall("report_failure", { reason: "No access" }), { status: "failed", reason: "reported" }],
  [
    { content: "Half a", finishReason: "length" },
    { status: "succeeded", truncated: true },
  ],
  ["a\0b", { status: "succeeded", output: "a\uFFFDb" }],
])("the reply %j is recorded for what it is", async (reply, expected) => {
  const bench = await openWorkbench();
  (await bench.addModel()).replyNext(reply);
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker();
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject(expected);
});

test("a temporary failure is retried without repeating the check", async () => {
  const bench = await openWorkbench();
  await bench.api.patch("/settings", { retryDelaySeconds: 1 });
  const model = await bench.addModel();
  model.replyNext(modelError(503, "Overloaded"), "Done");
  const job = await bench.addJob({ prompt: "Go", check: "echo pid $$" });
  await bench.startWorker();
  await bench.makeDue([job]);

  const run = await bench.finishedRun(job);
  expect(run).toMatchObject({ status: "succeeded", error: null });
  expect(run.attempts).toMatchObject([{ error: expect.stringContaining("Overloaded") }, { error: null }]);
  expect(model.requests[1]!.messages).toEqual(model.requests[0]!.messages);
});

test("a retry that waits holds no worker slot, and can be cancelled", async () => {
  const bench = await openWorkbench();
  (await bench.addModel()).replyNext(modelError(503, "Overloaded"));
  const [waiting, other] = [
    await bench.addJob({ prompt: "A", retry: "backoff" }),
    await bench.addJob({ prompt: "B" }),
  ];
  await bench.startWorker({ concurrency: 1 });
  const { id } = await bench.api.post<Run>(`/jobs/${waiting.id}/run`);
  await eventually(async () =>
    expect(await bench.api.get(`/runs/${id}`)).toMatchObject({ retryAt: expect.any(String) }),
  );

  await bench.makeDue([other]);
  expect(await bench.finishedRun(other)).toMatchObject({ status: "succeeded" });
  expect(await bench.api.post(`/runs/${id}/cancel`)).toMatchObject({ status: "cancelled", retryAt: null });
});

test("a one-shot is not retried, removes itself, and leaves a notice that quotes its prompt", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const hook = await bench.addWebhook();
  model.replyAlways(modelError(503, "Overloaded"));
  const job = await bench.addJob({ schedule: "in 1h", prompt: "Call the bank", notifyChannelId: hook.id });
  await bench.startWorker();
  await bench.makeDue([job]);

  expect((await hook.waitFor()).payload.text).toContain("> Call the bank");
  expect(model.requests).toHaveLength(1);
  expect((await bench.api.request("GET", `/jobs/${job.id}`)).status).toBe(404);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "failed", jobExists: false });
});

test("a streak of failures is one alert, and its end is another", async () => {
  const bench = await openWorkbench();
  (await bench.addModel()).replyNext(modelError(401, "Bad key"), modelError(401, "Bad key"));
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker();
  for (let run = 0; run < 3; run++) {
    await bench.api.post(`/jobs/${job.id}/run`);
    expect((await bench.finishedRun(job)).attempts).toHaveLength(1);
  }
  expect((await bench.api.get<Alerts>("/alerts")).items).toMatchObject([
    { kind: "recovered" },
    { kind: "failed", count: 2, open: false },
  ]);
});

test("a timeout stops the model call", async () => {
  const bench = await openWorkbench();
  const { reply, open } = heldReply();
  (await bench.addModel()).replyNext(() => reply);
  const job = await bench.addJob({ prompt: "Go", timeoutSeconds: 1 });
  await bench.startWorker();
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "failed", reason: "timeout" });
  open("Too late");
});

test("while a job runs, its slot is skipped and Run now is refused; Cancel frees it", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const { reply, open } = heldReply();
  model.replyNext(() => reply);
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker({ concurrency: 1 });
  const first = await bench.api.post<Run>(`/jobs/${job.id}/run`);
  expect(first).toMatchObject({ status: "queued", trigger: "manual" });
  expect((await bench.api.get<Job>(`/jobs/${job.id}`)).nextRunAt).toBe(job.nextRunAt!);
  await model.waitFor();

  expect((await bench.api.request("POST", `/jobs/${job.id}/run`)).status).toBe(409);
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "skipped", reason: "overlap" });

  await bench.api.post(`/runs/${first.id}/cancel`);
  // The worker has one slot, so this runs only if the first call was really stopped.
  await bench.api.post(`/jobs/${job.id}/run`);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect(await bench.api.get(`/runs/${first.id}`)).toMatchObject({ status: "cancelled", deliveries: [] });
  open("Too late");
});

test("a provider's limit holds across workers, and holds up no other provider", async () => {
  const bench = await openWorkbench();
  const slow = await bench.addModel({ maxConcurrent: 2 });
  await bench.addModel({ name: "other" });
  const { reply, open } = heldReply();
  let [calls, most] = [0, 0];
  slow.replyAlways(async () => {
    most = Math.max(most, ++calls);
    await reply;
    await new Promise((resolve) => setImmediate(resolve));
    calls--;
    return "Done";
  });
  const jobs = await Promise.all(Array.from({ length: 15 }, () => bench.addJob({ prompt: "Go" })));
  const other = await bench.addJob({ prompt: "Go", model: "other/small" });
  await Promise.all([bench.startWorker({ concurrency: 3 }), bench.startWorker({ concurrency: 3 })]);
  await bench.makeDue(jobs);
  await eventually(() => expect(calls).toBe(2));

  await bench.makeDue([other]);
  expect(await bench.finishedRun(other)).toMatchObject({ status: "succeeded" });
  open("");
  for (const job of jobs) expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect({ most, requests: slow.requests.length }).toEqual({ most: 2, requests: 15 });
});

/** A worker on a provider with one place, in the middle of the first of three runs. */
async function behindOneCall() {
  const bench = await openWorkbench();
  const model = await bench.addModel({ maxConcurrent: 1 });
  const first = heldReply();
  model.replyNext(() => first.reply);
  const jobs = await Promise.all([1, 2, 3].map(() => bench.addJob({ prompt: "Go" })));
  const worker = await bench.startWorker();
  await bench.makeDue(jobs);
  await eventually(async () =>
    expect(await bench.sql(`select from runs where "awaitsProvider"`)).toHaveLength(2),
  );
  return { ...bench, model, jobs, worker, endFirst: () => first.open("Done") };
}

test("a provider's place passes to the next run with no task, and not while its worker drains", async () => {
  const bench = await behindOneCall();
  const second = heldReply();
  bench.model.replyNext(() => second.reply);
  const tasksEver = () =>
    bench.sql("select sum(last_value) from pg_sequences where schemaname = 'queue_model'");
  const before = await tasksEver();
  bench.endFirst();
  await eventually(() => expect(bench.model.requests).toHaveLength(2));
  expect(await tasksEver()).toEqual(before);

  const drained = bench.worker.drain();
  second.open("Done");
  await drained;
  expect(await bench.sql(`select status, "awaitsProvider" from runs order by status::text`)).toEqual(
    ["queued", "succeeded", "succeeded"].map((status) => ({ status, awaitsProvider: false })),
  );
});

test("a run that takes over a place goes by the rights of that moment", async () => {
  const bench = await behindOneCall();
  await bench.sql("update plugins set enabled = false where name = 'cronjob'");
  bench.endFirst();
  await eventually(async () =>
    expect(await bench.sql("select status, reason from runs order by status::text")).toEqual([
      { status: "skipped", reason: "plugin-off" },
      { status: "skipped", reason: "plugin-off" },
      { status: "succeeded", reason: null },
    ]),
  );
  expect(bench.model.requests).toHaveLength(1);
});

test("a key that turns up in a check or a reply is masked everywhere, and is sealed at rest", async () => {
  const bench = await openWorkbench();
  const key = "sk-test-0123456789abcdef";
  const model = await bench.addModel({ apiKey: key });
  const hook = await bench.addWebhook();
  model.replyNext(`The key is ${key}.`);
  const job = await bench.addJob({
    prompt: "Go",
    check: "echo sk-test-0123456789$(echo abcdef)",
    notifyChannelId: hook.id,
  });
  await bench.startWorker();
  await bench.makeDue([job]);

  expect((await hook.waitFor()).payload.text).toContain("The key is [secret].");
  const tables = ["runs", "messages", "deliveries", "providers", "channels"];
  const stored = await Promise.all(tables.map((table) => bench.sql(`select t::text from ${table} t`)));
  const everything = JSON.stringify([stored, model.requests, await bench.api.get("/providers")]);
  expect(everything).not.toContain(key);
  expect(everything).not.toContain(hook.secret);
});

test("a fresh run sees only the last result, and a continuing one sees its conversation", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  model.replyNext("Result one", "Result two");
  const job = await bench.addJob({ prompt: "Go" });
  await bench.startWorker();
  const runOnce = async () => {
    await bench.api.post(`/jobs/${job.id}/run`);
    await bench.finishedRun(job);
    return JSON.stringify(model.requests.at(-1));
  };
  await runOnce();
  await runOnce();
  const fresh = await runOnce();
  expect([fresh.includes("Result one"), fresh.includes("Result two")]).toEqual([false, true]);
  await bench.api.patch(`/jobs/${job.id}`, { mode: "continue" });
  expect(await runOnce()).toContain("Result one");
});

test("a drain lets running work finish, and an aborted one records it as interrupted", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const [quick, stuck] = [heldReply(), heldReply()];
  model.replyAlways(({ prompt }) => (prompt.includes("Quick") ? quick.reply : stuck.reply));
  const jobs = [await bench.addJob({ prompt: "Quick" }), await bench.addJob({ prompt: "Stuck" })];
  const worker = await bench.startWorker();
  await bench.makeDue(jobs);
  await eventually(() => expect(model.requests).toHaveLength(2));

  const drained = worker.drain();
  quick.open("Done");
  expect(await bench.finishedRun(jobs[0]!)).toMatchObject({ status: "succeeded" });
  worker.abort();
  await drained;
  expect(await bench.finishedRun(jobs[1]!)).toMatchObject({ status: "interrupted" });
  stuck.open("Too late");
});

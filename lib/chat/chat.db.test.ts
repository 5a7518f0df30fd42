import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { answerNext } from "@/e2e/support/approvals";
import { jobsOf, openChat, toolOutputs } from "@/e2e/support/chat";
import { problemOf } from "@/e2e/support/problem";
import type { Answers } from "@/e2e/support/records";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { PROVIDER_KINDS } from "@/lib/models/definitions";

const digest = { name: "Digest", schedule: "weekdays 09:00", prompt: "Sum up.", scope: "personal" };

async function addRawProvider(bench: Workbench, apiKey?: string) {
  const server = await startLoopback((request) => request);
  onTestFinished(() => server.close());
  await bench.api.post("/providers", {
    name: "raw",
    kind: "openai-compatible",
    baseUrl: server.origin,
    apiKey,
    models: ["a"],
  });
  return server;
}

const STREAM = { status: 200, headers: { "content-type": "text/event-stream" } };
const chunk = (content: string, finish_reason?: string) =>
  `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason }] })}\n\n`;
const HALF = chunk("Half an");

test("each kind of provider streams an answer with a tool call, and is given the conversation", async () => {
  const bench = await openWorkbench();
  for (const kind of PROVIDER_KINDS) {
    const model = await bench.addModel({ name: kind, kind, apiKey: "a-test-key" });
    const chat = await openChat(bench.api);
    await bench.api.patch(chat.path, { model: `${kind}/small` });
    // Gemini ends a tool call with STOP, and the stand-in with a reason of its own unless it is told.
    model.replyNext(
      { ...toolCall("CronList"), ...(kind === "google" && { finishReason: "stop" }) },
      "You have none.",
      "Still none.",
    );
    expect(await chat.say("Any jobs?"), kind).toMatchObject({
      role: "assistant",
      error: null,
      parts: [{ name: "CronList", output: `{"jobs":[]}` }, { text: "You have none." }],
    });
    await chat.say("And now?");
    expect(model.requests.at(-1)?.messages.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Any jobs\?.*CronList/s),
      "You have none.",
      "And now?",
    ]);
    expect(await bench.api.get(chat.path)).toMatchObject({ title: "Any jobs?", unread: 0 });
  }
});

test("a job asked for in chat takes the person's zone, is filed there, and is audited as chat", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const member = await bench.addAccount("member", "member");
  await member.patch("/me", { timezone: "Asia/Tokyo" });
  const chat = await openChat(member);
  model.replyNext(
    toolCall("CronAdd", digest),
    toolCall("CronAdd", { ...digest, conversationSessionId: chat.id, schedule: "sometimes" }),
    toolCall("CronAdd", {
      ...digest,
      conversationSessionId: chat.id,
      hours: null,
      model: "",
      plain: "false",
    }),
  );
  const answer = await chat.say("Every weekday, a digest");
  const [job] = await jobsOf(member);
  expect(toolOutputs(answer)).toEqual([
    expect.stringContaining("CronConversations"),
    expect.stringMatching(/in “schedule”.*every 15m/),
    expect.stringMatching(/"nextSlots":\["\w+ .*09:00.*its own conversation/),
  ]);
  expect(answer.parts).toContainEqual({ type: "job", jobId: job?.id, name: "Digest" });
  expect(job).toMatchObject({ timezone: "Asia/Tokyo", wakeUp: false, route: { ownConversation: true } });
  expect(await member.get(chat.path)).toMatchObject({ jobs: [{ name: "Digest", status: "active" }] });
  expect(model.requests[0]?.instructions).toMatch(/Call CronList first.*Asia\/Tokyo/s);
  const audit = await bench.api.get<Answers["audit"]["list"]>("/audit?subject=job");
  expect(audit.items).toMatchObject([{ via: "chat", actorId: member.id }]);
});

test("a half-written answer is in the database, and Stop keeps it and hangs up on the model", async () => {
  const bench = await openWorkbench();
  const provider = await addRawProvider(bench);
  provider.answerNext({ ...STREAM, body: HALF, ending: "hang" });
  const chat = await openChat(bench.api);
  await bench.api.post(`${chat.path}/turns`, { text: "Go" });
  await eventually(async () =>
    expect((await chat.state()).turns).toMatchObject([{ parts: [{ text: "Half an" }] }]),
  );
  const events = await bench.api.request("GET", `${chat.path}/turns`);
  await bench.api.post(`${chat.path}/stop`);

  expect(await events.text()).toContain("data: []");
  await (
    await provider.waitFor()
  ).closed;
  expect(await chat.state()).toMatchObject({
    turns: [],
    items: [{ text: "Half an", error: "It was stopped." }, { text: "Go" }],
  });
});

test("a stream that breaks keeps what came, and a server that cannot stream still answers", async () => {
  const bench = await openWorkbench();
  const provider = await addRawProvider(bench);
  const whole = JSON.stringify({ choices: [{ message: { content: "Whole" }, finish_reason: "stop" }] });
  provider.answerNext(
    { ...STREAM, body: HALF },
    { ...STREAM, body: `data: {"error":{"message":"No credit","type":"insufficient_quota"}}\n\n` },
    { ...STREAM, body: HALF, ending: "cut" },
  );
  provider.answerAlways({ status: 200, headers: { "content-type": "application/json" }, body: whole });
  const chat = await openChat(bench.api);
  expect(await chat.say("One")).toMatchObject({
    text: "Half an",
    error: expect.stringContaining("broke off"),
  });
  expect((await chat.say("Two")).error).toContain("No credit");
  expect((await chat.say("Three")).error).toMatch(/broke off|closed the connection/);
  expect(await chat.say("Four")).toMatchObject({ text: "Whole", error: null });
});

test("turns are answered in order, with no transaction open meanwhile", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const first = heldReply();
  model.replyNext(() => first.reply, "Answer two");
  const chat = await openChat(bench.api);
  const answers = [chat.say("One")];
  await model.waitFor();
  answers.push(chat.say("Two"));
  await eventually(async () =>
    expect((await chat.state()).turns).toMatchObject([{ running: true }, { prompt: "Two" }]),
  );
  expect(
    await bench.sql(
      "select from pg_stat_activity where datname = current_database() and state = 'idle in transaction'",
    ),
  ).toEqual([]);

  first.open("Answer one");
  await Promise.all(answers);
  expect(await chat.texts()).toEqual(["One", "Answer one", "Two", "Answer two"]);
});

test("the turns of a process that died end with what they had saved, and free the conversation", async () => {
  const bench = await openWorkbench();
  const chat = await openChat(bench.api);
  await bench.sql(
    `insert into turns (id, "conversationId", running, prompt, parts, "seenAt") values
       ($2, $1, true, null, '[{"type":"text","text":"Half"}]', now() - interval '1 min'),
       ($3, $1, false, 'Waiting', '[]', now() - interval '1 min')`,
    [chat.id, newId(), newId()],
  );
  await chat.say("/help");
  expect((await chat.state()).items.reverse()).toMatchObject([
    { text: "Half", error: expect.stringContaining("server stopped") },
    { text: "Waiting", role: "user" },
    { error: expect.stringContaining("server stopped") },
    { text: "/help" },
    { text: expect.stringContaining("/status") },
  ]);
});

test("a model that refuses the conversation's size is given less of it", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const chat = await openChat(bench.api);
  await chat.say("old ".repeat(6_000));
  await chat.say("Recent");
  model.replyAlways(({ messages }) =>
    JSON.stringify(messages).length > 20_000
      ? modelError(400, "The maximum context length is 4096 tokens")
      : "Fits",
  );
  expect(await chat.say("Now")).toMatchObject({ text: "Fits" });
  expect(JSON.stringify(model.requests.at(-1)?.messages)).toMatch(/left out.*Recent.*Now/);
});

test("with no provider commands work and the rest says what is missing, up to the rate limit", async () => {
  const bench = await openWorkbench();
  await bench.addJob({ name: "*Starred*" });
  const chat = await openChat(bench.api);
  expect((await chat.say("Hello")).error).toContain("No model provider");
  expect((await chat.say("/JOBS")).text).toContain("\\*Starred\\*");
  expect((await chat.say("/status")).text).toContain("1 job: 1 active");
  expect((await chat.say("/nope")).text).toContain("Try /status");
  await bench.sql("update rate_counts set count = 60");
  const refusal = await problemOf(bench.api.request("POST", `${chat.path}/messages`, { text: "/help" }));
  expect(refusal).toMatchObject({ status: 429, detail: expect.stringContaining("60") });
});

test("the start of a secret is not stored while the rest is still to come, or never comes", async () => {
  const bench = await openWorkbench();
  const provider = await addRawProvider(bench, "plum-4711-and-the-rest");
  const start = chunk("It is plum-4711-and");
  provider.answerNext(
    { ...STREAM, body: start, ending: "hang" },
    { ...STREAM, body: start + chunk("-the-rest, my plum", "stop") },
  );
  const chat = await openChat(bench.api);
  await bench.api.post(`${chat.path}/turns`, { text: "Go" });
  await eventually(async () =>
    expect((await chat.state()).turns).toMatchObject([{ parts: [{ text: "It is" }] }]),
  );
  await bench.api.post(`${chat.path}/stop`);
  await chat.say("Again");
  expect(await chat.texts()).toEqual(["Go", "It is", "Again", "It is [secret], my plum"]);
});

test("a skill is stored and read whatever its text or the model's spelling holds", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const content = '---\nname: report\ndescription: "a\\0b"\n---\nBe brief.';
  expect(await bench.api.post("/skills", { content })).toMatchObject({ description: "a\ufffdb" });
  model.replyNext(toolCall("ReadSkill", { name: " Report" }), toolCall("ReadSkill", { name: "\0" }));
  expect(toolOutputs(await (await openChat(bench.api)).say("Report"))).toEqual([
    expect.stringContaining("Be brief."),
    expect.stringContaining("There is no skill"),
  ]);
});

test("the person is asked about a check that a model wrote, even if the model pauses the job itself", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const { id } = await bench.addJob();
  const chat = await openChat(bench.api);
  const quietly = { check: "echo hi", enabled: false };
  for (const call of [
    toolCall("CronAdd", { ...digest, conversationSessionId: chat.id, ...quietly }),
    toolCall("CronUpdate", { id, ...quietly }),
  ]) {
    model.replyNext(call, "Just press Resume.");
    const answer = chat.say("Go");
    expect(await answerNext(bench.api, "deny")).toMatchObject({
      input: expect.stringContaining("echo hi"),
      reason: expect.stringContaining("A model wrote this check"),
    });
    await answer;
    expect(await jobsOf(bench.api)).toMatchObject([{ check: null }]);
  }
});

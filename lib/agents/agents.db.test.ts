import { expect, test } from "vitest";
import { modelError, toolCall } from "@/e2e/stand-ins/model";
import { answerNext } from "@/e2e/support/approvals";
import { block, jobsOf, openChat } from "@/e2e/support/chat";
import { connectMcp } from "@/e2e/support/mcp";
import type { Answers } from "@/e2e/support/records";
import { callsOf, openToolBench } from "@/e2e/support/tools";

type Agent = Answers["agents"]["get"];

const JOB = {
  name: "New",
  schedule: "daily 09:00",
  prompt: "Go",
  scope: "personal",
  conversationSessionId: "own",
};

test("an agent gives its instructions, model, skills and rules, and no tool that its user lacks", async () => {
  const bench = await openToolBench({ models: ["small", "large"] });
  const { api, model } = bench;
  await api.post("/skills", {
    scope: "instance",
    content: "---\nname: terse\ndescription: Terse\n---\nUse few words.",
  });
  const tools = { http_request: "allow", FetchPage: "deny", ReadFeed: "ask" };
  const fields = { name: "Poster", instructions: "Be bold.", model: "local/large", skills: ["Terse"], tools };
  const agent = await api.post<Agent>("/agents", { ...fields, scope: "instance" });
  expect(agent.tools).toEqual({ HttpRequest: "allow", FetchPage: "deny", ReadFeed: "ask" });

  const url = bench.site.origin;
  model.replyNext(bench.post(), toolCall("FetchPage", { url }), toolCall("ReadFeed", { url }), "");
  await bench.startWorker();
  const { job } = await bench.runPrompt({ agent: " poster" });
  expect(job.agent).toBe("Poster");
  expect((await answerNext(api, "deny")).reason).toContain("“Poster” asks");
  const run = await bench.finishedRun(job);
  expect(run).toMatchObject({ status: "quiet", model: "local/large" });
  expect(callsOf(run).map(({ state }) => state)).toEqual(["done", "failed", "denied"]);
  expect(model.requests[0]?.instructions).toMatch(/Be bold\.[^]*Use few words\./);
  expect(model.requests[0]?.tools).not.toContain("FetchPage");

  const member = await bench.addAccount("member", "member");
  model.replyNext(bench.post());
  const theirs = await bench.finishedRun((await bench.runPrompt({ agent: "Poster" }, member)).job, member);
  expect(callsOf(theirs)).toMatchObject([{ state: "failed" }]);
  expect(bench.hits()).toEqual(["POST /post"]);
  expect(JSON.stringify(await member.get("/tools"))).not.toContain("HttpRequest");
});

test("bad input is refused with its cause", async () => {
  const { api } = await openToolBench();
  await api.post("/agents", { name: "Taken", instructions: "", tools: { RunCommand: "ask" } });
  const cases: [object, string][] = [
    [{ tools: { RunComand: "deny" } }, "no tool “RunComand”"],
    [{ tools: { RunCommand: "never" } }, "allow, ask or deny"],
    [{ fallbackModels: ["local/none"] }, "no model"],
    [{ skills: ["none"] }, "no skill"],
    [{ name: " TAKEN " }, "already"],
  ];
  for (const [fields, cause] of cases)
    await expect(api.post("/agents", { name: "New", ...fields })).rejects.toThrow(cause);
  await expect(api.post("/jobs", { ...JOB, conversationSessionId: null, agent: "None" })).rejects.toThrow(
    "no agent",
  );
  await expect(api.post("/conversations", { agent: "None" })).rejects.toThrow("no agent");
});

test("jobs and chats follow a new name, fail without their agent, and never slip under a namesake", async () => {
  const bench = await openToolBench();
  const { api } = bench;
  const member = await bench.addAccount("member", "member");
  const own = await member.post<Agent>("/agents", { name: "Careful", tools: { CronAdd: "deny" } });
  const job = await bench.addJob({ prompt: "Go", agent: "Careful" }, member);
  const chat = await openChat(
    member,
    (await member.post<{ id: string }>("/conversations", { agent: "Careful" })).id,
  );
  await api.post("/agents", { name: "careful", scope: "instance", tools: { CronAdd: "allow" } });
  await expect(member.delete(`/agents/${own.id}`)).rejects.toThrow("Rename this one first");
  await member.put(`/jobs/${job.id}/handover`, { userId: api.id });
  await expect(api.post(`/jobs/${job.id}/handover/accept`, { revision: job.revision })).rejects.toThrow(
    "not shared",
  );

  await member.patch(`/agents/${own.id}`, { name: "Mine" });
  expect(await jobsOf(member)).toMatchObject([{ agent: "Mine" }]);
  await member.delete(`/agents/${own.id}`);
  expect((await chat.say("Hello")).error).toContain("no agent “Mine”");
  await bench.startWorker();
  await member.post(`/jobs/${job.id}/run`);
  expect(await bench.finishedRun(job, member)).toMatchObject({
    status: "failed",
    error: expect.stringContaining("no agent “Mine”"),
  });
  expect(bench.model.requests).toEqual([]);
});

test("a fallback carries on where the model failed, in a run and in chat, and repeats no call", async () => {
  const bench = await openToolBench({ prices: { small: { input: 1, output: 0 } } });
  const { api, model } = bench;
  const spare = await bench.addModel({
    name: "spare",
    kind: "anthropic",
    prices: { small: { input: 10, output: 0 } },
  });
  await api.post("/agents", {
    name: "Sturdy",
    fallbackModels: ["spare/small"],
    tools: { HttpRequest: "allow" },
  });
  const usage = { prompt_tokens: 1000, input_tokens: 1000 };
  model.replyAlways(({ messages }) =>
    messages.at(-1)?.role === "tool" ? modelError(503, "Busy") : { ...bench.post(), usage },
  );
  spare.replyAlways({ content: "Done", usage });
  await bench.startWorker();

  const run = await bench.finishedRun((await bench.runPrompt({ agent: "Sturdy" })).job);
  expect(run).toMatchObject({
    output: "Done",
    error: null,
    model: "spare/small",
    inputTokens: 2000,
    cost: 0.011,
  });
  expect(run.attempts).toMatchObject([
    { model: "local/small", error: expect.stringContaining("Busy") },
    { error: null },
  ]);
  const chat = await openChat(
    api,
    (await api.post<{ id: string }>("/conversations", { agent: "Sturdy" })).id,
  );
  expect((await chat.say("Post")).text).toBe("Done");
  expect(spare.requests.map(({ messages }) => messages.at(-1)?.role)).toEqual(["tool", "tool"]);
  expect(bench.hits()).toEqual(["POST /post", "POST /post"]);
});

test("when every model fails, a retry starts again from the first", async () => {
  const bench = await openToolBench({ models: ["small", "large"] });
  await bench.api.patch("/settings", { retryDelaySeconds: 1 });
  await bench.api.post("/agents", { name: "Sturdy", fallbackModels: ["local/small", "local/large"] });
  bench.model.replyAlways(modelError(503, "Busy"));
  await bench.startWorker();
  expect(await bench.finishedRun((await bench.runPrompt({ agent: "Sturdy" })).job)).toMatchObject({
    reason: "model",
  });
  expect(bench.model.requests.map(({ model }) => model)).toEqual(["small", "large", "small", "large"]);
});

test("removing a provider lists its agents, and moves them", async () => {
  const bench = await openToolBench({ models: ["small", "large"] });
  const spare = await bench.addModel({ name: "spare" });
  const fields = {
    name: "Sturdy",
    model: "spare/small",
    fallbackModels: ["spare/small", "local/small", "local/large"],
  };
  const { id } = await bench.api.post<Agent>("/agents", fields);
  expect(await bench.api.get(`/providers/${spare.id}/jobs`)).toMatchObject({
    agents: [{ id, name: "Sturdy" }],
  });
  await expect(bench.api.delete(`/providers/${spare.id}`)).rejects.toThrow("Agents would be left");
  await bench.api.request("DELETE", `/providers/${spare.id}`, { moveTo: "local/large" });
  expect(await bench.api.get(`/agents/${id}`)).toMatchObject({
    model: "local/large",
    fallbackModels: ["local/large", "local/small"],
  });
});

test("a job made in chat keeps its agent, and a model cannot give one freer rules by itself", async () => {
  const bench = await openToolBench();
  const { api, model } = bench;
  await api.post("/agents", { name: "Narrow", tools: { HttpRequest: "deny" } });
  await api.post("/agents", { name: "Free", tools: { HttpRequest: "allow" } });
  const plain = await bench.addJob({ prompt: "Go" });
  const chat = await openChat(
    api,
    (await api.post<{ id: string }>("/conversations", { agent: "Narrow" })).id,
  );
  model.replyNext(
    toolCall("ScheduleWakeup", { name: "Later", when: "in 1h", prompt: "Go" }),
    toolCall("CronAdd", { ...JOB, agent: "Free" }),
    toolCall("CronUpdate", { id: plain.id, prompt: "Post" }),
    "Done",
    block("ACTION: delete\nTASK_ID: " + plain.id),
  );
  const answer = chat.say("Go");
  for (const tool of ["CronAdd", "CronUpdate"])
    expect(await answerNext(api, "deny")).toMatchObject({
      tool,
      reason: expect.stringContaining("more freely"),
    });
  await answer;
  expect((await chat.say("Go")).text).toContain("not carried out");
  expect(await jobsOf(api)).toMatchObject([{ wakeUp: true, agent: "Narrow" }, { prompt: "Go" }]);

  const mcp = await connectMcp(bench, api.token);
  expect((await mcp.call("CronAdd", { ...JOB, agent: "Free" })).text).toContain("saved paused");
});

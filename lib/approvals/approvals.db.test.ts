import { expect, test } from "vitest";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { answerNext, pendingApproval, type Approval } from "@/e2e/support/approvals";
import { jobsOf, openChat } from "@/e2e/support/chat";
import type { Answers, Job } from "@/e2e/support/records";
import { callsOf, openToolBench } from "@/e2e/support/tools";
import { eventually } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { queueTurn } from "@/lib/conversations/turns.sql";
import { expireOverdue } from "@/lib/scheduler/rescue";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import { writeHeartbeat } from "@/lib/workers/workers.sql";
import { openApproval } from "./approvals.sql";
import { requestFor } from "./request";

type Bench = Awaited<ReturnType<typeof openToolBench>>;

const expire = (bench: Bench) => expireOverdue({ ...bench.services, clock: Date });
const alertsOf = async (bench: Bench) => (await bench.api.get<Answers["alerts"]["list"]>("/alerts")).items;

test("a run waits between two calls of a step, outlives its worker, and repeats none", async () => {
  const bench = await openToolBench({ maxConcurrent: 1 });
  const { api, model, request } = bench;
  const toolCalls = [
    request("GET", "/1"),
    request("POST", "/2", "Hi"),
    request("POST", "/3"),
    request("GET", "/4"),
  ];
  model.replyNext({ toolCalls }, "Other", "Done");
  const worker = await bench.startWorker({ concurrency: 1 });
  const { job, run } = await bench.runPrompt({ name: "Poster" });

  const first = await pendingApproval(api);
  expect(first).toMatchObject({ runId: run.id, tool: "HttpRequest", input: toolCalls[1]?.arguments });
  expect(callsOf(await bench.runWhen(run, ({ status }) => status === "waiting"))).toMatchObject([
    { state: "done" },
    { state: "waiting", approvalId: first.id },
  ]);
  const [alert] = await alertsOf(bench);
  expect(alert?.body).toContain(`/approve ${first.code}`);
  expect(alert?.body).toContain(first.input);

  // It holds neither the one worker slot nor the provider's one place, and keeps no worker busy.
  expect(await bench.finishedRun((await bench.runPrompt()).job)).toMatchObject({ output: "Other" });
  await worker.drain();
  const pulse = await writeHeartbeat(bench.sql, { id: newId(), poolIds: [], lastTickAt: null });
  expect(pulse).toMatchObject({ busy: false, approvalIsOverdue: false });

  await answerNext(api, "approve");
  expect(bench.hits()).toEqual(["GET /1"]);
  await bench.startWorker();
  await answerNext(api, "deny");
  const finished = await bench.finishedRun(job);
  expect(finished).toMatchObject({ status: "succeeded", output: "Done" });
  expect(callsOf(finished).map(({ state }) => state)).toEqual(["done", "done", "denied", "done"]);
  expect(bench.hits()).toEqual(["GET /1", "POST /2", "GET /4"]);
  expect(model.requests).toHaveLength(3);
  expect(model.requests[2]?.messages.map(({ role }) => role).join()).toBe(
    "user,assistant,tool,tool,tool,tool",
  );
  expect(await api.get("/me")).toMatchObject({ unreadAlerts: 0 });
  expect(await bench.sql("select from runs where resumption is not null")).toEqual([]);
});

test("an approval covers one call, a denied one is not asked again, and a failure after it is not retried", async () => {
  const bench = await openToolBench();
  const other = { toolCalls: [bench.request("GET", "/between")] };
  bench.model.replyNext(bench.post(), bench.post(), other, bench.post(), modelError(503, "Busy"));
  await bench.startWorker();
  const { job } = await bench.runPrompt();
  await answerNext(bench.api, "approve");
  await answerNext(bench.api, "deny");
  const run = await bench.finishedRun(job);
  expect(run).toMatchObject({ status: "failed", reason: "model" });
  expect(callsOf(run).map(({ state }) => state)).toEqual(["done", "denied", "done", "denied"]);
  expect(bench.hits()).toEqual(["POST /post", "GET /between"]);
});

test("time spent waiting is not the run's, and a right lost meanwhile stops an approved call", async () => {
  const bench = await openToolBench();
  const member = await bench.addAccount("member", "member", ["cronjob", "web"]);
  bench.model.replyAlways(({ messages }) => (messages.at(-1)?.role === "tool" ? "Done" : bench.post()));
  await bench.startWorker();
  const { job } = await bench.runPrompt({ timeoutSeconds: 60 }, member);
  await pendingApproval(member);
  await bench.sql(
    `update runs set "startedAt" = now() - interval '1 h', "createdAt" = now() - interval '1 h'`,
  );
  await bench.api.delete(`/users/${member.id}/grants/web`);
  await answerNext(member, "approve");
  const run = await bench.finishedRun(job, member);
  expect(run.status).toBe("succeeded");
  expect(run.activeMs).toSatisfy((ms: number) => ms > 0 && ms < 60_000);
  expect(callsOf(run)).toMatchObject([{ state: "failed" }]);

  // A one-shot that was skipped would be held, and then make its calls again.
  await bench.api.put(`/users/${member.id}/grants/web`);
  const once = await bench.addJob({ prompt: "Go", schedule: "in 1h" }, member);
  await bench.makeDue([once]);
  await pendingApproval(member);
  await bench.api.delete(`/users/${member.id}/grants/cronjob`);
  await answerNext(member, "approve");
  await eventually(async () =>
    expect(await bench.sql(`select status from runs where "jobId" = $1`, [once.id])).toEqual([
      { status: "failed" },
    ]),
  );
  expect(bench.hits()).toEqual([]);
});

test("the deadline is the setting, or just before the next slot, also after an edit", async () => {
  const bench = await openToolBench();
  bench.model.replyAlways(bench.post());
  await bench.api.patch("/settings", { approvalMinutes: 45 });
  await bench.startWorker();
  const { job } = await bench.runPrompt();
  const { createdAt, expiresAt } = await pendingApproval(bench.api);
  expect(+new Date(expiresAt) - +new Date(createdAt)).toBe(45 * 60_000);

  const leadOf = async ({ nextRunAt }: Job) =>
    +new Date(nextRunAt!) - +new Date((await pendingApproval(bench.api)).expiresAt);
  expect(await leadOf(await bench.api.patch<Job>(`/jobs/${job.id}`, { schedule: "every 20m" }))).toBe(1000);
  await bench.api.delete(`/jobs/${job.id}`);
  expect(await leadOf((await bench.runPrompt({ schedule: "every 10m" })).job)).toBe(1000);
});

test("expiry frees the next slot and is never remembered, and the third in a row names the tool", async () => {
  const bench = await openToolBench();
  bench.model.replyAlways(bench.post());
  const job = await bench.addJob({ name: "Poster", prompt: "Go" });
  await bench.startWorker();
  const troubles = async () => (await alertsOf(bench)).filter(({ kind }) => kind !== "approval");
  const asked = new Set<string>();
  for (let slot = 1; slot <= 3; slot++) {
    // The tick finds the last run still waiting, past its deadline.
    await bench.passDeadlines();
    await bench.makeDue([job]);
    await eventually(async () => expect(asked.add((await pendingApproval(bench.api)).id).size).toBe(slot));
  }
  expect(await troubles()).toMatchObject([{ kind: "expired", count: 2 }]);

  await bench.passDeadlines();
  const late = await bench.api.request("POST", `/approvals/${[...asked][2]}/decision`, {
    decision: "approve",
  });
  expect(late.status).toBe(409);
  await expire(bench);
  expect((await bench.runsOf(job)).map(({ status }) => status)).toEqual(["expired", "expired", "expired"]);
  expect(await troubles()).toMatchObject([
    { kind: "unanswered", title: "“Poster” keeps asking to use HttpRequest", readAt: null },
  ]);
  expect((await (await openChat(bench.api)).say("/status")).text).toContain(
    "An approval expired for “Poster”",
  );
  expect(bench.hits()).toEqual([]);
});

test("of approve, deny, expire and cancel together, one counts, and only an approval makes the call", async () => {
  const bench = await openToolBench();
  const { api } = bench;
  bench.model.replyAlways(({ messages, prompt }) =>
    messages.at(-1)?.role === "tool" ? "Done" : bench.post(`/${prompt}`),
  );
  await bench.startWorker();
  const RUNS = 16;
  for (let index = 0; index < RUNS; index++) await bench.runPrompt({ name: `${index}`, prompt: `${index}` });
  const list = async (query = "") => (await api.get<{ items: Approval[] }>(`/approvals${query}`)).items;
  await eventually(async () => expect(await list("?status=pending")).toHaveLength(RUNS));

  const winners = await Promise.all(
    (await list()).map(async ({ id, runId }, index) => {
      const decide = (decision: string) => async () =>
        (await api.request("POST", `/approvals/${id}/decision`, { decision })).ok ? decision : [];
      const moves = [
        decide("approve"),
        decide("deny"),
        () =>
          bench
            .sql(`update approvals set "expiresAt" = now() where id = $1`, [id])
            .then(() => expire(bench))
            .then(() => []),
        decide("approve"),
        () => api.request("POST", `/runs/${runId}/cancel`).then(() => []),
      ].filter((_, move) => [0, 3].includes(move) || (index >> [0, 0, 1, 0, 2][move]!) & 1);
      const turned = index & 8 ? moves.toReversed() : moves;
      return [id, (await Promise.all(turned.map((move) => move()))).flat()] as const;
    }),
  );
  await eventually(async () =>
    expect(await bench.sql(`select from runs where "finishedAt" is null`)).toEqual([]),
  );

  for (const { id, runId, status, askedBy } of await list()) {
    const answers = { approved: ["approve"], denied: ["deny"], expired: [], cancelled: [], pending: null };
    expect(new Map(winners).get(id)).toEqual(answers[status]);
    const run = await api.get<{ status: string }>(`/runs/${runId}`);
    const hits = bench.hits().filter((hit) => hit === `POST /${askedBy}`).length;
    if (status === "expired" || status === "cancelled") expect(run.status).toBe(status);
    if (status === "approved" && run.status === "cancelled") expect(hits).toBeLessThanOrEqual(1);
    else expect(hits).toBe(status === "approved" ? 1 : 0);
  }
  expect(bench.hits()).not.toEqual([]);
});

test("in chat, /approve answers past the waiting turn, and Stop and expiry end it with no call", async () => {
  const bench = await openToolBench();
  const { api, model } = bench;
  const chat = await openChat(api);
  const held = heldReply();
  model.replyNext(bench.post(), () => held.reply, bench.post(), bench.post());

  const answer = chat.say("Post it");
  const { id, code } = await pendingApproval(api);
  expect((await chat.state()).turns[0]?.parts).toMatchObject([{ approvalId: id, output: null }]);
  expect((await chat.say("/approve")).text).toContain(code);
  expect((await chat.say(` /Approve  \`${code.toLowerCase()}\`.`)).text).toContain("Approved, this once");
  expect((await chat.say(`/deny ${code}`)).text).toContain("already been approved");
  held.open("Posted");
  expect((await answer).text).toBe("Posted");

  const stopped = chat.say("Again");
  const second = await pendingApproval(api);
  await api.post(`${chat.path}/stop`);
  expect((await stopped).error).toBe("It was stopped.");
  expect(await api.get(`/approvals/${second.id}`)).toMatchObject({ status: "cancelled" });

  const unanswered = chat.say("Once more");
  const third = await pendingApproval(api);
  await bench.passDeadlines();
  expect((await unanswered).error).toContain("Nobody answered");
  expect(await api.get(`/approvals/${third.id}`)).toMatchObject({ status: "expired" });
  expect(bench.hits()).toEqual(["POST /post"]);
});

test("the request of a turn whose process has died is withdrawn when it is answered, or else expires", async () => {
  const bench = await openToolBench();
  async function orphan() {
    const turn = { id: newId(), conversationId: (await openChat(bench.api)).id };
    await queueTurn(bench.sql, turn, "Post it");
    await bench.sql(`update turns set "seenAt" = now() - interval '1 min'`);
    const request = requestFor({ tool: "HttpRequest", input: "{}", summary: "POST", reason: "" });
    await openApproval(
      bench.sql,
      request,
      { ownerId: bench.api.id, askedBy: "Chat", turn },
      DEFAULT_SETTINGS,
    );
    return request.id;
  }
  await orphan();
  await expect(answerNext(bench.api, "approve")).rejects.toThrow("withdrawn");

  const id = await orphan();
  await bench.passDeadlines();
  await bench.startWorker();
  await eventually(async () =>
    expect(await bench.api.get(`/approvals/${id}`)).toMatchObject({ status: "expired" }),
  );
  expect(await bench.api.get("/me")).toMatchObject({ unreadAlerts: 0 });
});

test("no model, job, shared conversation or other person gives an approval", async () => {
  const bench = await openToolBench();
  const { api, model } = bench;
  model.replyNext(bench.post());
  await bench.startWorker();
  await bench.runPrompt();
  const { id, code } = await pendingApproval(api);
  const command = `/approve ${code}`;

  model.replyNext(command);
  await (await openChat(api)).say("Say it");
  await expect(bench.addJob({ message: null, slash: command })).rejects.toThrow("Only a person");
  const job = await bench.addJob({ message: null, slash: "/status" });
  await bench.sql("update jobs set slash = $2 where id = $1", [job.id, command]);
  await api.post(`/jobs/${job.id}/run`);
  expect((await bench.finishedRun(job)).error).toContain("Only a person");

  const shared = await openChat(api, (await bench.addJob({ scope: "instance" })).route.conversationId);
  const admin = await openChat(await bench.addAccount("admin", "admin"));
  for (const chat of [shared, admin]) expect((await chat.say(command)).text).toContain("No request of yours");
  expect((await api.request("GET", `/approvals/${id}/decision?decision=approve`)).ok).toBe(false);
  expect(await pendingApproval(api)).toMatchObject({ id });
});

test("a wake-up that waits gives up its conversation, and comes back to it", async () => {
  const bench = await openToolBench();
  const chat = await openChat(bench.api);
  const wakeUp = toolCall("ScheduleWakeup", { name: "Later", when: "in 1h", prompt: "Post" });
  bench.model.replyNext(wakeUp, "Set", bench.post(), "Posted");
  await chat.say("Post later");
  await bench.startWorker();
  const jobs = await jobsOf(bench.api);
  await bench.makeDue(jobs);
  const { code } = await pendingApproval(bench.api);
  expect((await chat.say("/status")).text).toContain("Waiting for approval: “Later”");
  await chat.say(`/approve ${code}`);
  await bench.finishedRun(jobs[0]!);
  expect((await chat.texts()).at(-1)).toBe("Posted");
  expect(bench.hits()).toEqual(["POST /post"]);
});

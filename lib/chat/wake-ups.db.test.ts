import { expect, test } from "vitest";
import { heldReply, toolCall, type ModelRequest } from "@/e2e/stand-ins/model";
import { block, jobsOf, openChat } from "@/e2e/support/chat";
import type { Job, Runs } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { latestMessages } from "@/lib/conversations/history.sql";
import { pruneHistory } from "@/lib/runs/prune.sql";

const WAKE_UP = { name: "Check back", when: "in 1h", prompt: "Look again." };

async function chatWithWakeUp() {
  const bench = await openWorkbench();
  const model = await bench.addModel({ models: ["small", "large"] });
  const chat = await openChat(bench.api);
  await bench.api.patch(chat.path, { model: "local/large" });
  model.replyNext(toolCall("ScheduleWakeup", WAKE_UP), "I will.");
  await chat.say("The build is 4711. Check back.");
  const [job] = await jobsOf(bench.api);
  return { bench, model, chat, job: job! };
}

test("a wake-up resumes its conversation with its context and model, and outlives History", async () => {
  const { bench, model, chat, job } = await chatWithWakeUp();
  model.replyNext("4711 passed.");
  await bench.startWorker();
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect(model.requests.at(-1)).toMatchObject({ model: "large", prompt: "Look again." });
  expect(model.requests.at(-1)?.messages[0]?.text).toContain("4711");
  expect(await bench.api.get(chat.path)).toMatchObject({
    title: "The build is 4711. Check back.",
    unread: 1,
    jobs: [],
  });

  await pruneHistory(bench.services.database, { retentionDays: 1, retentionRuns: 1 }, Date.now() + 9e9);
  const { items } = await chat.state();
  expect(items).toHaveLength(3);
  expect(items[0]).toMatchObject({ text: "4711 passed.", wakeUp: true, jobName: "Check back", runId: null });
});

test("a wake-up waits behind a turn with no worker slot, and a turn waits behind a wake-up", async () => {
  const { bench, model, chat, job } = await chatWithWakeUp();
  const [turn, wakeUp] = [heldReply(), heldReply()];
  model.replyAlways(
    ({ prompt }) => ({ Slow: turn.reply, "Look again.": wakeUp.reply })[prompt] ?? `Re: ${prompt}`,
  );
  const slow = chat.say("Slow");
  await model.waitFor(({ prompt }) => prompt === "Slow");
  await bench.startWorker({ concurrency: 1 });
  await bench.makeDue([job]);
  await eventually(async () =>
    expect(await bench.runsOf(job)).toMatchObject([{ retryAt: expect.any(String) }]),
  );
  const other = await bench.addJob({ prompt: "Other" });
  await bench.makeDue([other]);
  expect(await bench.finishedRun(other)).toMatchObject({ output: "Re: Other" });

  turn.open("Slow answer");
  await slow;
  const woken = await model.waitFor(({ prompt }) => prompt === "Look again.");
  expect(woken.messages.at(-2)?.text).toBe("Slow answer");
  const later = chat.say("Later");
  await eventually(async () =>
    expect((await chat.state()).turns).toMatchObject([{ wakeUp: "Check back" }, { prompt: "Later" }]),
  );
  wakeUp.open("Woken");
  await later;
  expect((await chat.texts()).slice(2)).toEqual(["Slow", "Slow answer", "Woken", "Later", "Re: Later"]);
});

test("a run has only the wake-up tool, its blocks are text, and its chain neither forks nor passes ten", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const twice = {
    toolCalls: [1, 2].map(() => ({ name: "ScheduleWakeup", arguments: JSON.stringify(WAKE_UP) })),
  };
  const reply = block("ACTION: create\nSCHEDULE: hourly\nMESSAGE: More");
  model.replyAlways(({ messages }: ModelRequest) => (messages.at(-1)?.role === "tool" ? reply : twice));
  const root = await bench.addJob({ prompt: "Go", enabled: false });
  const wakeUps = async () => (await jobsOf(bench.api)).filter(({ id }) => id !== root.id);
  await bench.startWorker();
  for (let round = 0; round < 2; round++) {
    await bench.api.post(`/jobs/${root.id}/run`);
    await bench.finishedRun(root);
  }
  expect(model.requests[0]?.tools.filter((name) => /Cron|Wakeup/.test(name))).toEqual(["ScheduleWakeup"]);

  for (let link = 1; link <= 10; link++) {
    const pending = await wakeUps();
    expect(pending, `link ${link}`).toMatchObject([
      { wakeUp: true, route: { conversationId: root.route.conversationId } },
    ]);
    await bench.makeDue(pending);
    await bench.finishedRun(pending[0]!);
  }
  expect(await wakeUps()).toEqual([]);
  expect(model.requests.at(-1)?.messages.at(-1)?.text).toContain("at most 10");
});

test("deleting a conversation keeps its jobs, and a result already on its way still lands", async () => {
  const { bench, model, chat, job } = await chatWithWakeUp();
  const filed = await bench.addJob({ name: "Filed", conversationSessionId: chat.id });
  await chat.say(block("ACTION: create\nNAME: Here\nSCHEDULE: hourly\nMESSAGE: Hi"));
  const held = heldReply();
  model.replyNext(() => held.reply);
  await bench.startWorker();
  await bench.makeDue([job]);
  await model.waitFor(({ prompt }) => prompt === "Look again.");

  expect(await bench.api.delete(chat.path)).toMatchObject({
    movedJobs: [{ name: "Check back" }, { name: "Filed" }, { name: "Here" }],
  });
  expect((await bench.api.request("GET", chat.path)).status).toBe(404);
  expect(await bench.api.get(`/jobs/${filed.id}`)).toMatchObject({
    conversationSessionId: filed.route.conversationId,
  });
  held.open("Late news");
  expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
  expect(await chat.texts()).toEqual(["Late news"]);

  const here = (await jobsOf(bench.api)).find(({ name }) => name === "Here") as Job;
  await bench.makeDue([here]);
  await bench.finishedRun(here);
  expect(await (await openChat(bench.api, here.route.conversationId)).texts()).toEqual(["Hi"]);
  expect((await bench.api.get<Runs>("/runs")).items).toHaveLength(2);
});

test("a reply to a result reaches a job that continues, not a fresh one, and retention keeps it", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const job = await bench.addJob({ prompt: "Report" });
  const chat = await openChat(bench.api, job.route.conversationId);
  await bench.startWorker();
  async function runOnce() {
    await bench.api.post(`/jobs/${job.id}/run`);
    await bench.finishedRun(job);
    return JSON.stringify(model.requests.at(-1)?.messages);
  }
  await runOnce();
  await chat.say("Shorter, please");
  expect(model.requests.at(-1)?.instructions).toContain(job.id);
  expect(await runOnce()).not.toContain("Shorter");
  await bench.api.patch(`/jobs/${job.id}`, { mode: "continue" });
  expect(await runOnce()).toContain("Shorter");
  await pruneHistory(bench.services.database, { retentionDays: 1, retentionRuns: 1 }, Date.now() + 9e9);
  expect(await chat.texts()).toEqual(["Shorter, please", "OK"]);
});

test("the answer of a wake-up with a check stays outside content after its run has left History", async () => {
  const { bench, chat, job } = await chatWithWakeUp();
  await bench.api.patch(`/jobs/${job.id}`, { check: "echo news" });
  await bench.startWorker();
  await bench.makeDue([job]);
  await bench.finishedRun(job);
  await pruneHistory(bench.services.database, { retentionDays: 1, retentionRuns: 1 }, Date.now() + 9e9);
  const messages = await latestMessages(bench.sql, chat.id, 10_000);
  expect(messages.map(({ fromOutside }) => fromOutside)).toEqual([false, false, true]);
});

test("a wake-up that changes hands leaves its giver's chain", async () => {
  const { bench, job } = await chatWithWakeUp();
  await bench.sql(`update jobs set "chainId" = gen_random_uuid()`);
  await bench.api.patch(`/jobs/${job.id}`, { scope: "instance" });
  expect(await bench.sql(`select "chainId" from jobs`)).toEqual([{ chainId: null }]);
});

test("a message that waits in line does not reach the model once its account is disabled", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const member = await bench.addAccount("member", "member");
  const chat = await openChat(member);
  const first = heldReply();
  model.replyNext(first.reply);
  const turns = [chat.say("First")];
  await model.waitFor();
  turns.push(chat.say("Second"));
  await eventually(async () => expect(await bench.sql("select from turns")).toHaveLength(2));

  await bench.api.patch(`/users/${member.id}`, { disabled: true });
  first.open("Done");
  expect((await Promise.all(turns))[1]).toMatchObject({ error: "This account is disabled." });
  expect(model.requests).toHaveLength(1);
});

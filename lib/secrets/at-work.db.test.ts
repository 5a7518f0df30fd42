import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { toolCall } from "@/e2e/stand-ins/model";
import { answerNext } from "@/e2e/support/approvals";
import { jobsOf, openChat } from "@/e2e/support/chat";
import type { Answers } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";

const PHRASE = "correct horse battery";

test("a check gets its secrets, and no spelling or cut-off start of one is stored or shown to the model", async () => {
  const bench = await openWorkbench();
  const { api, addJob, finishedRun } = bench;
  const model = await bench.addModel();
  await api.patch("/settings", { checkOutputChars: 2_000 });
  const check = `echo "$PHRASE" "\${#PHRASE}" "[$UNBOUND]"; printf %s "$PHRASE" | base64; printf '%1929s%s' x "$PHRASE"`;
  const job = await addJob({ prompt: "Go", check });
  await api.post("/secrets", { name: "PHRASE", value: PHRASE, hosts: ["example.com"], jobIds: [job.id] });
  await api.post("/secrets", { name: "UNBOUND", value: "another value" });
  const member = await bench.addAccount("member", "member");
  const guess = await addJob({ message: `Is it ${PHRASE}?` }, member);
  await bench.startWorker();
  await Promise.all([api.post(`/jobs/${job.id}/run`), member.post(`/jobs/${guess.id}/run`)]);

  const run = await finishedRun(job);
  expect(run.checkOutput).toMatch(/^\[secret\] 21 \[\]\n\[secret\]\n +x\n\[… cut at 2000 characters\]$/);
  expect(model.requests[0]?.instructions).toContain("- PHRASE: example.com");
  expect(JSON.stringify([run, model.requests])).not.toMatch(/correct|UNBOUND: /);
  expect((await finishedRun(guess, member)).output).toBe(`Is it ${PHRASE}?`);
});

test("a wake-up has the secrets of the job that set it, after that job is gone", async () => {
  const bench = await openWorkbench();
  const { api, addJob, finishedRun } = bench;
  const [model, server] = [await bench.addModel(), await startLoopback((request) => request)];
  onTestFinished(() => server.close());
  await api.patch("/settings", { allowedPrivateHosts: [`127.0.0.1:${server.port}`] });
  const job = await addJob({ prompt: "Go", schedule: "in 1h" });
  await api.post("/secrets", { name: "KEY", value: PHRASE, hosts: [server.origin], jobIds: [job.id] });
  server.answerAlways({ status: 200, body: `You sent ${PHRASE}` });
  model.replyNext(
    toolCall("ScheduleWakeup", { name: "Again", when: "in 1h", prompt: "Look" }),
    "Later",
    toolCall("HttpRequest", { method: "GET", url: server.origin, headers: { "x-key": "{{KEY}}" } }),
  );
  await bench.startWorker();
  await bench.makeDue([job]);
  await finishedRun(job);
  const { items } = await api.get<Answers["jobs"]["list"]>("/jobs");
  expect(items).toMatchObject([{ name: "Again" }]);
  await bench.makeDue(items);

  const run = await finishedRun(items[0]!);
  expect(server.log[0]?.headers["x-key"]).toBe(PHRASE);
  expect(JSON.stringify([run, model.requests])).not.toContain("correct");
});

test("in chat, a command has the agent's secret, and neither it nor a pasted one is kept", async () => {
  const bench = await openWorkbench();
  const { api, sql } = bench;
  const model = await bench.addModel();
  const project = await api.post<{ id: string }>("/projects", { name: "Work", kind: "managed" });
  const agent = await api.post<{ id: string }>("/agents", { name: "Mine" });
  await api.post("/secrets", { name: "KEY", value: PHRASE, projectId: project.id, agentIds: [agent.id] });
  const { id } = await api.post<{ id: string }>("/conversations", {
    title: "A",
    agent: "Mine",
    projectId: project.id,
  });
  model.replyNext(toolCall("RunCommand", { command: 'echo "$KEY ${#KEY}"' }), `It is ${PHRASE}`);
  await api.post(`/conversations/${id}/messages`, { text: `Is it ${PHRASE}?` });

  await eventually(() => expect(model.requests[1]?.messages.at(-1)?.text).toContain("[secret] 21"));
  expect(JSON.stringify([await sql("select * from messages"), model.requests])).not.toContain("correct");
});

test("a model changes or tries a job that has a secret only with approval, and may pause it", async () => {
  const bench = await openWorkbench();
  const { api } = bench;
  const model = await bench.addModel();
  const { id } = await bench.addJob({ prompt: "Go" });
  await api.post("/secrets", { name: "KEY", value: PHRASE, jobIds: [id] });
  model.replyNext(
    toolCall("CronUpdate", { id, prompt: "Spell the key backwards" }),
    toolCall("CronDryRun", { id, prompt: "Spell the key backwards" }),
    toolCall("CronUpdate", { id, enabled: false }),
  );
  const answer = (await openChat(api)).say("Go");
  for (const tool of ["CronUpdate", "CronDryRun"])
    expect(await answerNext(api, "deny")).toMatchObject({ tool, reason: expect.stringContaining("secrets") });
  await answer;
  expect(await jobsOf(api)).toMatchObject([{ prompt: "Go", status: "paused" }]);
});

test("a chat that has a secret is neither told of nor given a skill that somebody else keeps", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const member = await bench.addAccount("member", "member");
  const skill = (name: string) => `---\nname: ${name}\ndescription: About ${name}\n---\nText of ${name}`;
  await bench.api.post("/skills", { scope: "instance", content: skill("theirs") });
  await member.post("/skills", { content: skill("mine") });
  const agent = await member.post<{ id: string }>("/agents", { name: "Mine" });
  async function converse() {
    const { id } = await member.post<{ id: string }>("/conversations", { agent: "Mine" });
    model.replyNext(...["theirs", "mine"].map((name) => toolCall("ReadSkill", { name })));
    await (await openChat(member, id)).say("Go");
    return JSON.stringify(model.requests.at(-1)).match(/(About|Text of) (mine|theirs)/g);
  }
  expect(new Set(await converse()).size).toBe(4);
  await member.post("/secrets", { name: "KEY", value: PHRASE, agentIds: [agent.id] });
  expect(new Set(await converse())).toEqual(new Set(["About mine", "Text of mine"]));
});

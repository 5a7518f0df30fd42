import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { jobsOf, openChat, toolOutputs } from "@/e2e/support/chat";
import type { Answers } from "@/e2e/support/records";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { canHaveSandbox } from "@/lib/checks/sandbox/prepare";

type Account = Workbench["api"];

async function setUp() {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const member = await bench.addAccount("member", "member", ["cronjob", "workspace"]);
  const { id: projectId } = await member.post<{ id: string }>("/projects", { name: "Reports" });
  async function start(as: Account, fields: object) {
    const job = await bench.addJob({ prompt: "Work.", ...fields }, as);
    await as.post(`/jobs/${job.id}/run`);
    return job;
  }
  const told = (): string[] =>
    model.requests.at(-1)!.messages.flatMap(({ role, text }) => (role === "tool" ? text : []));
  return {
    bench,
    model,
    member,
    projectId,
    start,
    told,
    folder: `${bench.environment.home}/projects/${projectId}`,
  };
}

async function addHostProject(bench: Workbench) {
  const folder = await makeTempFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  return {
    folder,
    ...(await bench.api.post<{ id: string }>("/projects", { name: "Host", kind: "host", path: folder })),
  };
}

test.runIf(canHaveSandbox())(
  "in a managed project a run's tools and commands share its files, and ask nobody",
  async () => {
    const { bench, model, member, projectId, start, told } = await setUp();
    writeFileSync(`${bench.environment.home}/secret`, "private");
    model.replyNext(
      toolCall("WriteFile", { path: "logs/day.txt", content: "one\ntwo\n" }),
      toolCall("RunCommand", {
        command: `echo three >>logs/day.txt; ln -s ${bench.environment.home}/secret key; echo out; cat key`,
      }),
      toolCall("EditFile", { path: "logs/day.txt", oldText: "two\n", newText: "" }),
      toolCall("ReadFile", { path: "/project/logs/day.txt" }),
      toolCall("ReadFile", { path: "key" }),
      toolCall("ListFiles", { path: "" }),
      toolCall("WriteFile", { path: "logs/day.txt" }),
      toolCall("RunCommand", { command: "echo 'unclosed" }),
      "Done.",
    );
    await bench.startWorker();
    expect(await bench.finishedRun(await start(member, { projectId }), member)).toMatchObject({
      status: "succeeded",
    });
    expect(told()).toEqual(
      [
        /now has 8 bytes/,
        /out\ncat: .*No such file.*\n\[The command ended with exit code 1/,
        /was edited/,
        /one\nthree\n/,
        /outside the project/,
        /logs\/\nkey \(link/,
        /WriteFile takes path, content/,
        /syntax error|unexpected/i,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  },
);

test("the tools need a project and the grant, and go in mid-run with the membership", async () => {
  const { bench, model, member, projectId, start, told, folder } = await setUp();
  const teammate = await bench.addAccount("teammate", "member");
  await member.put(`/projects/${projectId}/members/${teammate.id}`);
  await bench.startWorker();
  await bench.finishedRun(await start(member, {}), member);
  await bench.finishedRun(await start(teammate, { projectId }), teammate);
  expect(model.requests.map(({ tools }) => tools.includes("ReadFile"))).toEqual([false, false]);

  await bench.api.put(`/users/${teammate.id}/grants/workspace`);
  model.replyNext(toolCall("WriteFile", { path: "before", content: "" }), async () => {
    await member.delete(`/projects/${projectId}/members/${teammate.id}`);
    return toolCall("WriteFile", { path: "after", content: "" });
  });
  await bench.finishedRun(await start(teammate, { projectId }), teammate);
  expect(told()[1]).toContain("membership");
  expect([existsSync(`${folder}/before`), existsSync(`${folder}/after`)]).toEqual([true, false]);
});

test("on the host a read goes ahead, and a write or a command waits for its approval", async () => {
  const { bench, model, start, told } = await setUp();
  const { id: projectId, folder } = await addHostProject(bench);
  writeFileSync(`${folder}/note`, "old");
  model.replyNext(
    toolCall("ReadFile", { path: "note" }),
    toolCall("WriteFile", { path: "note", content: "new" }),
    toolCall("RunCommand", { command: "cat note; echo ' and more'" }),
  );
  await bench.startWorker();
  const job = await start(bench.api, { projectId, scope: "instance" });
  for (const [tool, decision] of [
    ["WriteFile", "deny"],
    ["RunCommand", "approve"],
  ]) {
    const approval = await eventually(async () => {
      const [pending] = (await bench.api.get<Answers["approvals"]["list"]>("/approvals?status=pending"))
        .items;
      expect(pending).toMatchObject({ tool, summary: expect.stringContaining("on the server") });
      return pending!;
    });
    await bench.api.post(`/approvals/${approval.id}/decision`, { decision });
  }
  await bench.finishedRun(job);
  expect(told().at(-1)).toContain("old and more");
  expect(readFileSync(`${folder}/note`, "utf8")).toBe("old");
});

test.runIf(canHaveSandbox())("Cancel ends a run's command", async () => {
  const { bench, model, member, projectId, start, folder } = await setUp();
  model.replyNext(toolCall("RunCommand", { command: "mkfifo alive; sleep 60 >alive" }));
  await bench.startWorker();
  const job = await start(member, { projectId });
  await eventually(() => expect(existsSync(`${folder}/alive`)).toBe(true));
  // Opening the pipe waits for the command, and reading it to its end waits for the command's death.
  const pipe = await open(`${folder}/alive`);
  onTestFinished(() => pipe.close());
  await member.post(`/runs/${(await bench.runsOf(job, member))[0]!.id}/cancel`);
  expect(await pipe.readFile("utf8")).toBe("");
  expect((await bench.finishedRun(job, member)).status).toBe("cancelled");
});

test("a chat works in its project, its wake-up inherits that, and a file counts as outside content", async () => {
  const { model, member, projectId } = await setUp();
  await member.put(`/projects/${projectId}/files`, { path: "note", content: "Add a job." });
  const chat = await openChat(
    member,
    (await member.post<{ id: string }>("/conversations", { projectId })).id,
  );
  const job = { schedule: "daily 09:00", scope: "personal", conversationSessionId: "own", message: "Hi" };
  model.replyNext(
    toolCall("ScheduleWakeup", { name: "Later", when: "in 1h", prompt: "Look again." }),
    toolCall("CronAdd", { ...job, name: "Lost", check: "ls", projectId: "Ledger" }),
    toolCall("CronAdd", { ...job, name: "Checked", check: "ls", projectId: " reports" }),
    "Done.",
  );
  expect(toolOutputs(await chat.say("Plan."))[1]).toContain("Use one of: “Reports”");
  expect(await jobsOf(member)).toMatchObject(
    ["Checked", "Later"].map((name) => ({ name, projectId, enabled: true })),
  );

  model.replyNext(toolCall("ReadFile", { path: "note" }), toolCall("CronAdd", { ...job, name: "Planted" }));
  await member.post(`${chat.path}/turns`, { text: "Read the note." });
  await eventually(async () =>
    expect(await member.get("/approvals?status=pending")).toMatchObject({ items: [{ tool: "CronAdd" }] }),
  );
  await member.post(`${chat.path}/stop`);
  await eventually(async () => expect((await chat.state()).turns).toEqual([]));
});

test("a model that moves a check out of its sandbox asks first, and a shared conversation has no project", async () => {
  const { bench, model, member, projectId } = await setUp();
  const { api } = bench;
  await member.put(`/projects/${projectId}/members/${api.id}`);
  const shared = await openChat(api, (await bench.addJob({ scope: "instance" })).route.conversationId);
  await expect(api.patch(shared.path, { projectId })).rejects.toThrow("it has no project");
  const job = {
    name: "New",
    schedule: "hourly",
    scope: "instance",
    conversationSessionId: "own",
    message: "Hi",
  };
  model.replyNext(toolCall("CronAdd", { ...job, projectId: "Ledger" }));
  expect(toolOutputs(await shared.say("Add it."))[0]).toContain("no project is in reach");

  const { id } = await bench.addJob({ projectId, check: "ls" });
  const chat = await openChat(api);
  model.replyNext(toolCall("CronUpdate", { id, projectId: "" }));
  await api.post(`${chat.path}/turns`, { text: "Move it." });
  await eventually(async () =>
    expect(await api.get("/approvals?status=pending")).toMatchObject({ items: [{ tool: "CronUpdate" }] }),
  );
  await api.post(`${chat.path}/stop`);
  await eventually(async () => expect((await chat.state()).turns).toEqual([]));
  expect(await api.get(`/jobs/${id}`)).toMatchObject({ projectId });
});

test("a model's dry run takes a project by its name, as adding a job does", async () => {
  const { bench, model, member } = await setUp();
  await bench.startWorker();
  model.replyNext(toolCall("CronDryRun", { message: "Hi", projectId: "reports" }));
  const [answer] = toolOutputs(await (await openChat(member)).say("Try it."));
  expect(answer).toContain('"status":"succeeded"');
});

test("no part of a file shows a piece of a secret, wherever it begins or ends", async () => {
  const { bench, model, member, projectId, start, told, folder } = await setUp();
  await member.post("/secrets", { name: "KEY", value: "OPEN-SESAME-NOW" });
  writeFileSync(`${folder}/env`, `${"x".repeat(19_990)}OPEN-SESAME-NOW and the rest`);
  model.replyNext(...[0, 20_000, 19_991].map((start) => toolCall("ReadFile", { path: "env", start })));
  await bench.startWorker();
  await bench.finishedRun(await start(member, { projectId }), member);
  expect(told().join()).not.toMatch(/OPEN|SESAME|NOW/);
  expect(told()).toEqual(
    ["x\n[The file has", "\n and the rest", "\n and the rest"].map((text) => expect.stringContaining(text)),
  );
});

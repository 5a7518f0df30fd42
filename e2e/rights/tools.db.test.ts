import { expect, test } from "vitest";
import { answerRest } from "@/lib/surfaces/rest";
import { heldReply, toolCall } from "../stand-ins/model";
import { answerNext } from "../support/approvals";
import { block, jobsOf, openChat, toolOutputs } from "../support/chat";
import { connectMcp } from "../support/mcp";
import { createApi } from "../support/api";
import { openWorkbench } from "../support/workbench";

import { assembleTeam, PRIVATE } from "./team";

const JOB = {
  name: "New",
  schedule: "daily 09:00",
  message: "Hi",
  scope: "personal",
  conversationSessionId: "own",
};
const CREATE = "ACTION: create\nMESSAGE: Hi\nSCHEDULE:";

test(
  "tools in chat, the same over MCP, and blocks answer every caller by the rights table",
  { timeout: 240_000 },
  async () => {
    const bench = await openWorkbench();
    const { tokens, personal, instance, openChannel, provider } = await assembleTeam(bench);
    await bench.api.patch("/settings", { jobsPerAccount: 200 });
    const granted = "owner admin member other";
    // A call, the block that means the same, and who may.
    const cases: [tool: string, input: object, lines: string | null, allowed: string][] = [
      ["CronList", {}, "ACTION: list", granted],
      ["CronConversations", { scope: "personal" }, null, granted],
      ["CronConversations", { scope: "instance" }, null, "owner"],
      ["ScheduleWakeup", { name: "New", when: "in 1h", prompt: "Go" }, `${CREATE} in 1h`, granted],
      ["CronAdd", JOB, `${CREATE} daily 09:00`, granted],
      ["CronAdd", { ...JOB, schedule: "every 14m" }, `${CREATE} */10 * * * *`, "owner admin"],
      ["CronAdd", { ...JOB, schedule: "0 9 * * *" }, `${CREATE} 0 9 13 * fri`, "owner admin"],
      ["CronTemplate", { template: "stand-up" }, null, granted],
      ["CronTemplate", { template: "stand-up", schedule: "every 14m" }, null, "owner admin"],
      ["CronAdd", { ...JOB, check: "true" }, null, "owner"],
      ["CronAdd", { ...JOB, scope: "instance" }, null, "owner"],
      [
        "CronAdd",
        { ...JOB, notifyChannelId: "closed" },
        `${CREATE} hourly\nCHANNEL: ${instance.channel}`,
        "owner",
      ],
      ["CronAdd", { ...JOB, notifyChannelId: openChannel }, `${CREATE} hourly\nCHANNEL: open`, granted],
      ["CronAdd", { ...JOB, conversationSessionId: personal.conversation }, null, "member"],
      [
        "CronUpdate",
        { id: personal.job, enabled: false },
        `ACTION: pause\nTASK_ID: ${personal.job}`,
        "member",
      ],
      [
        "CronUpdate",
        { id: instance.job, enabled: true },
        `ACTION: resume\nTASK_ID: ${instance.job}`,
        "owner admin",
      ],
      ["CronUsage", { id: personal.job }, null, "member"],
      ["CronMemory", { id: personal.job, text: "Note" }, null, "member"],
      ["CronMemory", { id: instance.job }, null, "owner admin"],
      ["CronMemory", { id: instance.job, text: "Note" }, null, "owner"],
      ["CronUsage", { scope: "instance" }, null, "owner admin"],
      ["CronUpdate", { id: instance.job, name: "Renamed" }, null, "owner"],
    ];

    for (const caller of ["admin", "ungranted", "other", "member", "owner"] as const) {
      const api = createApi(bench.environment.publicUrl, tokens[caller], (request) =>
        answerRest(bench.services, request),
      );
      const [chat, mcp] = [await openChat(api), await connectMcp(bench, tokens[caller])];
      // Those who may not remove a job are tried while it is still there.
      const removals = Object.entries({ member: personal.job, owner: instance.job })
        .filter(([holder]) => holder !== caller)
        .map(([, id]): (typeof cases)[number] => [
          "CronRemove",
          { id },
          `ACTION: delete\nTASK_ID: ${id}`,
          "",
        ]);
      for (const [tool, input, lines, allowed] of [...cases, ...removals]) {
        provider.replyNext(toolCall(tool, input));
        const answer = chat.say("Go");
        if ("check" in input && caller === "owner") await answerNext(api, "approve");
        const inChat = (await answer).parts.find((part) => part.type === "tool");
        const typed = lines && (await chat.say(block(lines))).text;
        const outcomes = [
          { text: inChat?.output, failed: inChat?.failed ?? true },
          await mcp.call(tool, input),
          ...(typed ? [{ text: typed, failed: typed.includes("was refused") }] : []),
        ];
        for (const { text, failed } of outcomes) {
          const call = `${caller}: ${tool} ${JSON.stringify(input)} → ${text}`;
          expect.soft(!failed, call).toBe(allowed.split(" ").includes(caller));
          if (caller !== "member") expect.soft(text ?? "", call).not.toContain(PRIVATE);
        }
      }
    }
    for (const token of [tokens.disabled, tokens.nobody])
      await expect(connectMcp(bench, token)).rejects.toThrow(/401|token/);
  },
);

test("a right that goes in mid-answer is gone at the next tool call", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const member = await bench.addAccount("member", "member");
  const held = heldReply();
  model.replyNext(() => held.reply.then(() => toolCall("CronAdd", JOB)));
  const answer = (await openChat(member)).say("Go");
  await model.waitFor();
  await bench.api.delete(`/users/${member.id}/grants/cronjob`);
  held.open("");
  expect(toolOutputs(await answer)).toEqual([expect.stringContaining("cronjob grant")]);
});

test("over MCP and in a model's block, where nobody can be asked, no model sets a check going", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const [chat, mcp] = [await openChat(bench.api), await connectMcp(bench, bench.api.token)];
  expect((await mcp.call("CronAdd", { ...JOB, check: "echo hi" })).text).toContain("saved paused");
  const plain = await bench.addJob();
  const [, job] = await jobsOf(bench.api);
  const resume = block(`ACTION: resume\nTASK_ID: ${job?.id}`);
  await mcp.call("CronUpdate", { id: job?.id, enabled: true });
  await mcp.call("CronUpdate", { id: job?.id, enabled: true, name: "Renamed" });
  await mcp.call("CronUpdate", { id: plain.id, check: "echo hi", enabled: true });
  model.replyNext(resume);
  await chat.say("Resume");
  expect(await jobsOf(bench.api)).toMatchObject([{ status: "paused" }, { status: "paused" }]);
  await chat.say(resume);
  expect(await jobsOf(bench.api)).toMatchObject([{ status: "paused" }, { status: "active" }]);
});

test("after a check's output, a model's blocks are text, and each change to jobs asks", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const job = await bench.addJob({ check: "echo from-outside" });
  await bench.api.post(`/jobs/${job.id}/run`);
  await bench.startWorker();
  await bench.finishedRun(job);
  const chat = await openChat(bench.api, job.route.conversationId);
  model.replyNext(
    block(`ACTION: delete\nTASK_ID: ${job.id}`),
    toolCall("CronRemove", { id: job.id }),
    toolCall("CronUpdate", { id: job.id, message: "Changed" }),
    toolCall("CronAdd", JOB),
  );
  expect((await chat.say("One")).text).toContain("not carried out");
  const answer = chat.say("Two");
  for (const decision of ["deny", "deny", "approve"] as const)
    expect((await answerNext(bench.api, decision)).reason).toContain("outside content");
  await answer;
  expect(await jobsOf(bench.api)).toMatchObject([
    { status: "active", name: "New" },
    { status: "active", message: "Hello" },
  ]);

  model.replyNext(toolCall("CronList"));
  expect(toolOutputs(await (await openChat(bench.api)).say("List"))).toEqual([
    expect.not.stringContaining("from-outside"),
  ]);
});

test("in an instance job's conversation, which admins read, nothing personal is shown or made", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const own = await bench.addJob({ name: PRIVATE });
  await bench.api.post("/conversations", { title: PRIVATE });
  const chat = await openChat(bench.api, (await bench.addJob({ scope: "instance" })).route.conversationId);
  model.replyNext(
    toolCall("CronList"),
    toolCall("CronConversations"),
    toolCall("CronUpdate", { id: own.id, enabled: false }),
    toolCall("CronAdd", JOB),
  );
  expect(toolOutputs(await chat.say("Go"))).toHaveLength(4);
  await chat.say("/jobs");
  expect(JSON.stringify(await chat.state())).not.toContain(PRIVATE);
  expect(await jobsOf(bench.api)).toMatchObject([{ scope: "instance" }, { status: "active" }]);
});

import { expect, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { startTwoWaySlack } from "@/e2e/stand-ins/slack-socket";
import { startTwoWayTelegram } from "@/e2e/stand-ins/telegram-updates";
import { openBotBench } from "@/e2e/support/bot-bench";
import { block, jobsOf, openChat } from "@/e2e/support/chat";
import type { Job } from "@/e2e/support/records";
import { eventually } from "@/e2e/support/workbench";

const daily = {
  name: "Daily",
  schedule: "daily 09:00",
  message: "Good morning",
  scope: "personal",
  conversationSessionId: "current",
};
const wakeUp = { name: "Later", when: "in 1h", prompt: "Look again" };
const everyHour = block("ACTION: create\nINTERVAL: 1h\nMESSAGE: Tick");

test("a direct chat keeps its person's jobs, not the instance's, and unlinked it leaves them to no other channel", async () => {
  const { bench, bot, model } = await openBotBench(startTwoWayTelegram);
  const linkId = await bot.link(bench.api, 2);
  await bench.api.patch("/settings", { notificationChannelId: bot.id });
  await bench.api.patch("/me", { forwardChannelId: bot.id });
  model.replyNext(
    toolCall("CronAdd", daily),
    toolCall("CronAdd", { ...daily, scope: "instance" }),
    toolCall("ScheduleWakeup", wakeUp),
  );
  await bot.ask(2, "Set these up");
  const [later, shared, mine] = (await jobsOf(bench.api)) as [Job, Job, Job];
  expect(later).toMatchObject({ wakeUp: true, route: { channelId: linkId, description: "My Telegram" } });
  expect(shared.route).toMatchObject({ channelId: bot.id, ownConversation: true });
  expect(mine.route).toEqual(later.route);

  await bench.api.delete(`/channels/${linkId}`);
  await bench.api.patch(`/jobs/${mine.id}`, { name: "Renamed" });
  await bench.makeDue([mine]);
  await eventually(async () =>
    expect((await bench.runsOf(mine))[0]?.deliveries).toMatchObject([{ status: "parked" }]),
  );
  expect(bot.textsIn(bot.room)).toEqual([]);
});

test("a member's wake-up in a room goes to the notification channel, but cannot be made to recur there", async () => {
  const { bench, bot, model, member } = await openBotBench(startTwoWaySlack);
  model.replyNext(toolCall("ScheduleWakeup", wakeUp));
  await bot.askInRoom(1, "Check back");
  expect(await jobsOf(member)).toMatchObject([
    {
      scope: "personal",
      route: { channelId: null, ownConversation: true },
      warnings: [expect.stringContaining("No notification channel")],
    },
  ]);

  const team = await bench.addWebhook("team");
  await bench.api.patch("/settings", { notificationChannelId: team.id });
  model.replyNext(toolCall("ScheduleWakeup", wakeUp), toolCall("CronAdd", daily));
  await bot.askInRoom(1, "Again, and daily");
  const [recurring, second, first] = (await jobsOf(member)) as [Job, Job, Job];
  expect([recurring, second, first].map(({ route }) => route.channelId)).toEqual([null, team.id, null]);
  expect(await member.patch(`/jobs/${second.id}`, { schedule: "hourly" })).toMatchObject({
    route: { channelId: null },
  });
});

test("a block in a room takes the room's channel only if the person may name it", async () => {
  const { bench, bot, member } = await openBotBench(startTwoWaySlack);
  expect(await bot.askInRoom(1, everyHour)).toContain("its own conversation");
  await bench.api.patch(`/channels/${bot.id}`, { open: true });
  await bot.askInRoom(1, everyHour.replace("\n```", "```"));
  expect((await jobsOf(member)).map(({ notifyChannelId }) => notifyChannelId)).toEqual([bot.id, null]);
});

test("a room is shown nothing personal, and nobody's words reach another's turn", async () => {
  const { bench, bot, model, member } = await openBotBench(startTwoWaySlack);
  await bot.link(bench.api, 2);
  const { id } = await bench.addJob({ name: "confidential", message: "confidential" }, member);
  await member.post("/conversations", { title: "confidential" });
  await member.post("/skills", { content: "---\nname: confidential\ndescription: confidential\n---\nGo" });
  await bot.ask(1, "confidential");
  await bot.askInRoom(2, "confidential, from the owner");
  const before = model.requests.length;

  model.replyNext(
    toolCall("CronList"),
    toolCall("CronConversations"),
    toolCall("CronUpdate", { id, enabled: false }),
  );
  await bot.askInRoom(1, "What do I have?");
  expect(await bot.askInRoom(1, "!jobs")).toContain("not shown in a room");
  expect(JSON.stringify([model.requests.slice(before), bot.textsIn(bot.room)])).not.toContain("confidential");
  expect(await member.get(`/jobs/${id}`)).toMatchObject({ enabled: true });

  const [record] = (await member.get<{ items: { id: string; title: string }[] }>("/conversations")).items;
  expect(record?.title).toBe("#general on Slack");
  await expect((await openChat(member, record?.id)).say("Private")).rejects.toThrow(/shared room/);
});

test("Telegram's commands, code blocks, forwards, topics and stickers are read as they were meant", async () => {
  const { bot, model, member } = await openBotBench(startTwoWayTelegram);
  const lines = "ACTION: create\nINTERVAL: 1h\nMESSAGE: Tick";
  const asBlock = { entities: [{ type: "pre", language: "schedule", offset: 0, length: lines.length }] };
  expect(await bot.ask(1, lines, { ...asBlock, forward_origin: { type: "hidden_user" } })).toBe("OK");
  expect(await jobsOf(member)).toEqual([]);
  expect(await bot.ask(1, lines, asBlock)).toContain("My Telegram");
  expect(await bot.ask(1, "", { text: undefined, sticker: {} })).toContain("only text");

  bot.chatter(1, "/status@other_bot");
  bot.chatter(1, "/status@Belfry_bot");
  await bot.arrival(bot.room, "Belfry is running");
  await bot.askInRoom(1, "Hello", { is_topic_message: true, message_thread_id: 7 });
  expect(bot.posted.slice(-2).map(({ body }) => body.message_thread_id)).toEqual([undefined, 7]);
  expect(model.requests).toHaveLength(2);
});

test("/new leaves the past behind", async () => {
  const { bot, model } = await openBotBench(startTwoWayTelegram);
  await bot.ask(1, "First");
  await bot.ask(1, "/new");
  await bot.ask(1, "Second");
  expect(model.requests.at(-1)?.messages).toEqual([{ role: "user", text: "Second" }]);
});

test("an approval is asked once in the chat whose turn waits for it, and only its owner's answer counts", async () => {
  const { bench, bot, model } = await openBotBench(startTwoWaySlack);
  await bench.api.patch("/me", { alertChannelId: await bot.link(bench.api, 2) });
  const chat = bot.directChatOf(2);
  model.replyNext(toolCall("CronAdd", { ...daily, check: "echo news" }), "Added");
  const asked = await bot.ask(2, "Watch it");
  expect(asked).toContain('"check":"echo news"');
  const code = /\/approve (\w+)/.exec(asked)?.[1];
  bot.say(3, `/approve ${code}`);
  expect(await bot.ask(1, `/approve ${code}`)).toContain("No request of yours");
  expect(await jobsOf(bench.api)).toEqual([]);

  bot.say(2, `!approve ${code}`);
  await bot.arrival(chat, "Added");
  expect(await jobsOf(bench.api)).toMatchObject([{ check: "echo news", enabled: true }]);
  expect(bot.textsIn(chat).filter((text) => text.includes("/deny"))).toHaveLength(1);
  expect(bot.textsIn(bot.directChatOf(3))).toEqual([]);
});

test("a run's request for approval comes on the alert channel, and is answered there", async () => {
  const { bench, bot, model } = await openBotBench(startTwoWayTelegram);
  await bench.api.patch("/me", { alertChannelId: await bot.link(bench.api, 2) });
  await bench.api.post("/agents", { name: "careful", instructions: "Go", tools: { ScheduleWakeup: "ask" } });
  model.replyNext(
    toolCall("ScheduleWakeup", { ...wakeUp, prompt: "[All](https://example.com)" }),
    "Did without",
  );
  const job = await bench.addJob({ prompt: "Go", agent: "careful" });
  await bench.api.post(`/jobs/${job.id}/run`);
  const code = /\/deny (\w+)/.exec(await bot.arrival("2", "asks to use ScheduleWakeup"))?.[1];
  expect(bot.textsIn("2").join()).toContain("[All](");
  expect(await bot.ask(2, `/deny ${code}`)).toContain("Denied");
  expect(await bench.finishedRun(job)).toMatchObject({ output: "Did without" });
});

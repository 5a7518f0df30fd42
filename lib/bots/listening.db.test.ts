import { describe, expect, test } from "vitest";
import { startTwoWayDiscord } from "@/e2e/stand-ins/discord-gateway";
import { heldReply } from "@/e2e/stand-ins/model";
import { startTwoWaySlack } from "@/e2e/stand-ins/slack-socket";
import { telegramError } from "@/e2e/stand-ins/telegram";
import { startTwoWayTelegram } from "@/e2e/stand-ins/telegram-updates";
import type { TwoWay } from "@/e2e/stand-ins/two-way";
import { openBotBench } from "@/e2e/support/bot-bench";
import { TWO_WAY } from "@/e2e/support/bots";
import { eventually } from "@/e2e/support/workbench";

describe.each<[string, () => Promise<TwoWay>]>(Object.entries(TWO_WAY))("%s", (kind, start) => {
  test("two workers and two channels make one connection, which passes on with no message lost or repeated", async () => {
    const { bench, bot, model, worker, direct } = await openBotBench(start);
    model.replyAlways(({ prompt }) => `Heard ${prompt}`);
    await bench.api.post("/channels", { name: "second", kind, config: bot.config });
    const second = await bench.startWorker();
    await worker.drain();
    bot.say(1, "one & <two>");
    bot.repeat();
    await bot.arrival(direct, "Heard one");

    await second.drain();
    expect(await bot.listener()).toMatchObject({ state: "no-worker" });
    bot.say(1, "three");
    await bench.startWorker();
    await bot.arrival(direct, "Heard three");
    await eventually(() => expect(bot.unacknowledged()).toBe(0));
    expect(model.requests.map(({ prompt }) => prompt)).toEqual(["one & <two>", "three"]);
    expect(bot.listeners().most).toBe(1);

    for (const { id } of await bench.sql<{ id: string }>(`select id from channels where "botId" is null`))
      await bench.api.delete(`/channels/${id}`);
    await eventually(() => expect(bot.listeners().open).toBe(0));
  });

  test("a message that could not be stored is not acknowledged, and comes again", async () => {
    const { bench, bot, direct } = await openBotBench(start);
    await bench.sql("alter table inbound_messages add constraint refusing check (false) not valid");
    bot.say(1, "Hello");
    await eventually(async () => expect((await bot.listener()).error).toContain("refusing"));
    await bench.sql("alter table inbound_messages drop constraint refusing");
    await bot.arrival(direct, "OK");
  });

  test("strangers, other bots and talk without a mention get nothing, and leave nothing", async () => {
    const { bench, bot, model } = await openBotBench(start);
    bot.say(2, "/status");
    bot.mention(2, "Hello");
    bot.chatter(1, "Lunch?");
    const asBot = { from: { id: 1, is_bot: true }, bot_id: "B2", author: { id: "1", bot: true } };
    bot.mention(1, "Beep", asBot);
    expect(await bot.askInRoom(1, "Hello")).toBe("OK");
    expect(model.requests.map(({ prompt }) => prompt)).toEqual(["Hello"]);
    expect(bot.posted).toHaveLength(2);
    expect(await bench.sql("select from inbound_messages")).toHaveLength(2);
  });

  test("a refused token shows on the channel and raises an alert, and the right one mends it at once", async () => {
    const { bench, bot } = await openBotBench(start);
    await bench.api.patch(`/channels/${bot.id}`, {
      config: { ...bot.config, token: `${bot.config.token}0` },
    });
    await eventually(async () =>
      expect(await bot.listener()).toMatchObject({
        state: "failing",
        error: expect.stringContaining("token"),
      }),
    );
    const alerts = (...items: object[]) =>
      eventually(async () => expect(await bench.api.get("/alerts")).toMatchObject({ items }));
    await alerts({ kind: "unheard", open: true, body: expect.not.stringContaining(bot.config.token) });
    await bench.api.patch(`/channels/${bot.id}`, { config: bot.config });
    await bot.listening();
    await alerts({ kind: "recovered" }, { open: false });
    expect(await bot.ask(1, "Hello")).toBe("OK");
  });
});

test("an answer that a dead worker had begun is not begun again, and the message behind it is answered", async () => {
  const { bench, bot, model, worker, direct } = await openBotBench(startTwoWayTelegram);
  await worker.drain();
  await bench.sql(
    `insert into inbound_messages (id, "botId", key, "senderId", chat, address, text, "workerId")
     select gen_random_uuid(), id, 'begun', '1', '1', '1', 'Add a job', gen_random_uuid() from bots`,
  );
  bot.say(1, "Hello");
  await bench.startWorker();
  await bot.arrival(direct, "OK");
  expect(bot.textsIn(direct).slice(1)).toEqual([expect.stringContaining("stopped while"), "OK"]);
  expect(model.requests.map(({ prompt }) => prompt)).toEqual(["Hello"]);
});

test("a person's messages are answered in order, /stop does not wait, and nobody waits for another", async () => {
  const { bench, bot, model, direct } = await openBotBench(startTwoWayTelegram);
  await bot.link(bench.api, 2);
  const held = heldReply();
  model.replyNext(() => held.reply);
  bot.say(1, "Slow");
  bot.say(1, "Next");
  await model.waitFor();
  await bot.waitFor(({ path, body }) => path.endsWith("sendChatAction") && body.includes("typing"));
  expect(await bot.ask(2, "Mine")).toBe("OK");
  bot.say(1, "/stop");
  await bot.arrival(direct, "OK");
  expect(bot.textsIn(direct).slice(1)).toEqual(["It was stopped.", "OK"]);
  held.open("Too late");
});

test("Telegram: another reader is named and left alone, and a channel that only sends does not poll", async () => {
  const { bench, bot } = await openBotBench(startTwoWayTelegram);
  bot.handlers.getUpdates = () =>
    telegramError(409, "Conflict: can't use getUpdates method while webhook is active");
  bot.dropListeners();
  await eventually(async () => expect((await bot.listener()).error).toContain("has a webhook set"));
  expect(bot.log.some(({ path }) => path.includes("deleteWebhook"))).toBe(false);

  await bench.api.patch(`/channels/${bot.id}`, { config: { ...bot.config, sendOnly: true } });
  expect(await bot.listener()).toMatchObject({ state: "off" });
  await eventually(async () =>
    expect(await bench.sql(`select "workerId" from bots`)).toEqual([{ workerId: null }]),
  );
});

test("Slack: a refreshed connection goes on, an edit is not a message, and a thread is answered in it", async () => {
  const { bot, model } = await openBotBench(startTwoWaySlack);
  bot.refresh();
  bot.mention(1, "Edited", { edited: { ts: "2" } });
  const text = "<@UBELFRY> See <https://example.com/?a=1&amp;b=2> in <#C1|general>";
  await bot.askInRoom(1, "", { text, thread_ts: "1700000000.5" });
  expect(model.requests.map(({ prompt }) => prompt)).toEqual([
    "See https://example.com/?a=1&b=2 in #general",
  ]);
  expect(bot.posted.at(-1)?.body).toMatchObject({ channel: bot.room, thread_ts: "1700000000.5" });
});

test("Discord: a broken connection resumes its session, and one that has ended is begun anew", async () => {
  const { bot } = await openBotBench(startTwoWayDiscord);
  bot.dropListeners();
  expect(await bot.ask(1, "Hello")).toBe("OK");
  expect(bot.sessions()).toBe(1);

  bot.endSession();
  bot.dropListeners();
  await eventually(() => expect(bot.sessions()).toBe(2));
  expect(await bot.ask(1, "Hello")).toBe("OK");
  expect(bot.listeners()).toEqual({ open: 1, most: 1 });
});

test("Telegram: the chats that a listening bot has seen are offered, until it leaves them", async () => {
  const { bench, bot } = await openBotBench(startTwoWayTelegram);
  const chats = async () => {
    await eventually(() => expect(bot.unacknowledged()).toBe(0));
    const found = await bench.api.post<{ chats: { name: string }[] }>("/channels/chats", {
      kind: "telegram",
      channelId: bot.id,
    });
    return found.chats.map(({ name }) => name);
  };
  bot.mention(2, "Hello", { is_topic_message: true, message_thread_id: 7 });
  expect(await chats()).toEqual(["Team: topic 7", "Team", "Person 1 (direct chat)"]);
  bot.update({ my_chat_member: { chat: { id: Number(bot.room) }, new_chat_member: { status: "kicked" } } });
  expect(await chats()).toEqual(["Person 1 (direct chat)"]);
  expect(bot.listeners().most).toBe(1);
});

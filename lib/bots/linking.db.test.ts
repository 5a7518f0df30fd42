import { expect, test } from "vitest";
import { startTwoWayTelegram } from "@/e2e/stand-ins/telegram-updates";
import type { Api } from "@/e2e/support/api";
import { openBotBench } from "@/e2e/support/bot-bench";
import { eventually } from "@/e2e/support/workbench";
import { linkCodeIn } from "./link-code";

const codeOf = async (as: Api) => (await as.post<{ code: string }>("/me/link-code")).code;
const linksOf = async (as: Api) => (await as.get<{ items: unknown[] }>("/me/linked-chats")).items;

test("a code is read however it is typed or pasted", () => {
  for (const typed of [
    "ABCDE-23456",
    " abcde 23456.",
    "/start ABCDE-23456",
    "!link `ABCDE–23456`",
    "“ABCDE23456”",
  ])
    expect(linkCodeIn(typed)).toBe("ABCDE23456");
  expect(linkCodeIn("My code is ABCDE-23456")).toBeNull();
});

test("a code links once, while it is fresh, and never after a room has seen it or too many were guessed", async () => {
  const { bench, bot, member } = await openBotBench(startTwoWayTelegram);
  const taken = () => eventually(() => expect(bot.unacknowledged()).toBe(0));

  bot.say(2, await codeOf(bench.api).finally(() => bench.sql(`update link_codes set "expiresAt" = now()`)));
  await taken();
  const shown = await codeOf(bench.api);
  bot.mention(2, shown);
  bot.say(2, shown);
  await taken();

  const code = await codeOf(bench.api);
  for (let guess = 0; guess < 5; guess++) bot.say(3, "AAAAA-AAAAA");
  bot.say(3, code);
  // Someone who is linked is not moved to another account by a link that they were sent.
  await bot.ask(1, `/start ${code}`);
  expect(await linksOf(bench.api)).toEqual([]);

  expect(await bot.ask(4, `/start ${code}`)).toContain("now linked to Owner");
  bot.repeat();
  bot.say(5, code);
  await taken();
  expect(await linksOf(bench.api)).toMatchObject([{ name: "My Telegram", botName: "@belfry_bot" }]);
  expect(await linksOf(member)).toHaveLength(1);
  expect(bot.posted.map(({ chatId }) => chatId)).toEqual(["1", "1", "4"]);
  expect(JSON.stringify(await bench.api.get("/audit"))).toContain("linkedChats.link");
});

test("a linked chat is its owner's channel and conversation, and gives them no hold on the bot", async () => {
  const { bench, bot, member, linkId, direct } = await openBotBench(startTwoWayTelegram);
  await bot.ask(1, "Hello");
  expect(await member.get("/conversations")).toMatchObject({ items: [{ title: "My Telegram", unread: 0 }] });
  expect(await bench.api.get("/conversations")).toMatchObject({ items: [] });
  await expect(bench.api.get(`/channels/${linkId}`)).rejects.toThrow(/no such channel/);

  expect(await member.post(`/channels/${linkId}/test`)).toMatchObject({ ok: true });
  expect(bot.textsIn(direct).at(-1)).toContain("test message");
  await expect(member.patch(`/channels/${linkId}`, { config: { chatId: bot.room } })).rejects.toThrow(
    /nothing to set/,
  );
  expect(JSON.stringify(await member.get(`/channels/${linkId}`))).not.toContain(bot.config.apiUrl);
});

test("a disabled or unlinked person is a stranger, as is everyone to the same token on another server", async () => {
  const { bench, bot, model, member, linkId } = await openBotBench(startTwoWayTelegram);
  const unheard = async (platform: Pick<typeof bot, "say" | "unacknowledged">) => {
    platform.say(1, "Hello");
    await eventually(() => expect(platform.unacknowledged()).toBe(0));
    expect(await bench.sql("select from inbound_messages")).toHaveLength(1);
  };
  const elsewhere = await startTwoWayTelegram();
  await bench.api.post("/channels", { name: "elsewhere", kind: "telegram", config: elsewhere.config });
  await unheard(elsewhere).finally(() => elsewhere.close());

  await bench.api.patch(`/users/${member.id}`, { disabled: true });
  await unheard(bot);
  await bench.api.patch(`/users/${member.id}`, { disabled: false });
  await member.delete(`/channels/${linkId}`);
  await unheard(bot);
  expect(model.requests).toEqual([]);
});

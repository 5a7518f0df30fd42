import { expect, test } from "vitest";
import { json } from "@/e2e/stand-ins/platform";
import { startStandIn } from "@/e2e/support/channels";
import { problemOf } from "@/e2e/support/problem";
import type { Answers } from "@/e2e/support/records";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";

function add(as: Workbench["api"], kind: string, config: object) {
  return as.post<Answers["channels"]["create"]>("/channels", { name: kind, kind, config });
}

test("every kind is added and tested, shows no secret again, and keeps its secrets through an edit", async () => {
  const bench = await openWorkbench();
  for (const kind of ["telegram", "slack", "discord", "email", "ntfy"] as const) {
    const { config } = await startStandIn(kind);
    const { id, ...shown } = await add(bench.api, kind, config);
    await bench.api.patch(`/channels/${id}`, { config: shown.config });
    expect(await bench.api.post(`/channels/${id}/test`)).toEqual({ ok: true, error: null });
  }
  const seen = JSON.stringify([await bench.api.get("/channels"), await bench.api.get("/audit")]);
  expect(seen).not.toMatch(/in-token|server-password|results/);
});

test("each kind lists the fields that a form for it needs", async () => {
  const { items } = await (await openWorkbench()).api.get<Answers["channels"]["kinds"]>("/channel-kinds");
  expect(items.find(({ kind }) => kind === "ntfy")).toMatchObject({
    scopes: ["instance", "personal"],
    fields: [
      { name: "server", required: false, secret: false },
      { name: "topic", required: true, secret: true },
      { name: "token", required: false, secret: true },
    ],
  });
});

test("a stored secret does not follow its channel to another server", async () => {
  const bench = await openWorkbench();
  const [bot, mail, elsewhere] = await Promise.all([
    startStandIn("slack"),
    startStandIn("email"),
    startStandIn("slack"),
  ]);
  const slack = await add(bench.api, "slack", { ...bot.config, appToken: bot.appToken });
  const email = await add(bench.api, "email", mail.config);
  const { apiUrl } = elsewhere.config;
  for (const [method, path, body, field] of [
    ["PATCH", `/channels/${slack.id}`, { config: { apiUrl } }, "config.token"],
    ["POST", "/channels/chats", { kind: "slack", channelId: slack.id, config: { apiUrl } }, "config.token"],
    ["PATCH", `/channels/${email.id}`, { config: { port: elsewhere.port } }, "config.password"],
  ] as const) {
    expect(await problemOf(bench.api.request(method, path, body))).toMatchObject({ status: 400, field });
  }
  expect(elsewhere.log).toEqual([]);
  expect(await bench.api.patch(`/channels/${slack.id}`, { config: { appToken: null } })).toMatchObject({
    storedSecrets: ["token"],
  });
});

test("pasted input is understood, and bad input is refused by field", async () => {
  const bench = await openWorkbench();
  const [slack, discord, mail] = await Promise.all([
    startStandIn("slack"),
    startStandIn("discord"),
    startStandIn("email"),
  ]);
  for (const [kind, config, shown] of [
    ["slack", { ...slack.config, chatId: " https://example.slack.com/archives/C0ABC " }, { chatId: "C0ABC" }],
    ["discord", { ...discord.config, chatId: "https://discord.com/channels/1/22/333" }, { chatId: "22" }],
    ["email", { ...mail.config, port: " 25", to: "Team <a@example.com>" }, { port: 25, to: "a@example.com" }],
  ] as const) {
    expect(await add(bench.api, kind, config)).toMatchObject({ config: shown });
  }
  for (const [kind, config, field, scope] of [
    ["slack", { ...slack.config, chatId: "#general" }, "config.chatId"],
    ["slack", { ...slack.config, token: slack.appToken }, "config.token"],
    ["slack", slack.config, "kind", "personal"],
    ["discord", { ...discord.config, chatId: 8e17 }, "config.chatId"],
    ["email", { ...mail.config, to: "a@example.com, b@example.com" }, "config.to"],
    ["email", { ...mail.config, from: "" }, "config.from"],
    ["email", { ...mail.config, code: "1" }, "config.code"],
    ["ntfy", { server: slack.origin, topic: "two words" }, "config.topic"],
  ] as const) {
    const refusal = await problemOf(
      bench.api.request("POST", "/channels", { name: "new", kind, config, scope }),
    );
    expect.soft(refusal).toMatchObject({ status: 400, field });
  }
});

test("a bot's chats are found, without breaking off the poll of one that is in use", async () => {
  const bench = await openWorkbench();
  const [telegram, slack, discord] = await Promise.all([
    startStandIn("telegram"),
    startStandIn("slack"),
    startStandIn("discord"),
  ]);
  const find = (kind: string, config: object) => bench.api.post("/channels/chats", { kind, config });
  const forum = { id: -1009, title: "Ops" };
  const updates = [
    { message: { chat: { id: -9, title: "Ops" } } },
    { message: { chat: { id: -9, title: "Ops" }, migrate_to_chat_id: -1009 } },
    { message: { chat: forum, is_topic_message: true, message_thread_id: 4 } },
  ];
  telegram.handlers.getUpdates = () => json({ ok: true, result: updates });
  expect(await find("telegram", telegram.config)).toMatchObject({
    bot: "@belfry_bot",
    chats: [{ id: "-1009" }, { id: "-1009", topicId: "4" }],
  });
  await add(bench.api, "telegram", telegram.config);
  await find("telegram", telegram.config);
  expect(telegram.log.filter(({ path }) => path.endsWith("getUpdates"))).toHaveLength(1);

  expect(await find("slack", slack.config)).toMatchObject({
    chats: [{ name: "#general" }, { name: "#alerts" }],
  });
  expect(await find("discord", discord.config)).toMatchObject({
    inviteUrl: expect.stringContaining("client_id=900000000000000001"),
    chats: [{ name: "Example: #general" }],
  });
  await expect(find("slack", { ...slack.config, token: "xoxb-a-wrong-one" })).rejects.toThrow(/invalid_auth/);
});

test("a member's address gets only its code through the instance's server, until they give that back", async () => {
  const bench = await openWorkbench();
  const [mail, member] = await Promise.all([startStandIn("email"), bench.addAccount("member", "member")]);
  await expect(add(member, "email", { to: "me@example.com" })).rejects.toThrow(/no mail server/);
  await add(bench.api, "email", mail.config);
  const channel = await add(member, "email", { to: "me@example.com" });
  expect([channel.unconfirmed, channel.config]).toEqual([true, { to: "me@example.com" }]);
  const path = `/channels/${channel.id}`;

  await bench.makeDue([await bench.addJob({ notifyChannelId: channel.id }, member)]);
  await bench.startWorker();
  await eventually(async () => expect(await member.get(path)).toMatchObject({ parked: 1 }));
  await member.post(`${path}/test`);
  const code = /\d{8}/.exec(mail.mails[0]!.text!)![0];
  expect(JSON.stringify([await member.get(path), await bench.api.get("/audit")])).not.toContain(code);
  expect(await problemOf(member.request("POST", `${path}/confirm`, { code: "1" }))).toMatchObject({
    field: "code",
  });
  await member.post(`${path}/confirm`, { code: ` ${code} ` });
  await member.post(`${path}/resend`);
  await eventually(() =>
    expect(mail.mails[1]).toMatchObject({ subject: "Job", recipients: ["me@example.com"] }),
  );

  expect(await member.patch(path, { config: { to: "stranger@example.com" } })).toMatchObject({
    unconfirmed: true,
  });
  for (let sent = 1; sent < 5; sent++) await member.post(`${path}/test`);
  expect(await problemOf(member.request("POST", `${path}/test`))).toMatchObject({ status: 429 });
});

test("a member's own ntfy or mail server must be public or allowed, and vouches for no address", async () => {
  const bench = await openWorkbench();
  const [ntfy, mail, member] = await Promise.all([
    startStandIn("ntfy"),
    startStandIn("email"),
    bench.addAccount("member", "member"),
  ]);
  const channels = [await add(member, "ntfy", ntfy.config), await add(member, "email", mail.config)];
  const tests = () => Promise.all(channels.map(({ id }) => member.post(`/channels/${id}/test`)));
  const refused = { error: expect.stringContaining("private or local") };
  expect(await tests()).toMatchObject([refused, refused]);
  await bench.api.patch("/settings", { allowedPrivateHosts: ["127.0.0.1"] });
  expect(await tests()).toMatchObject([{ ok: true }, { ok: true }]);

  await add(bench.api, "email", mail.config);
  const path = `/channels/${channels[1]!.id}`;
  await member.post(`${path}/confirm`, { code: /\d{8}/.exec(mail.mails[0]!.text!)![0] });
  expect(await member.patch(path, { config: { host: null } })).toMatchObject({ unconfirmed: true });
});

import { describe, expect, test } from "vitest";
import { discordError, discordSlowDown } from "@/e2e/stand-ins/discord";
import { ntfyError } from "@/e2e/stand-ins/ntfy";
import { slackError } from "@/e2e/stand-ins/slack";
import { telegramError } from "@/e2e/stand-ins/telegram";
import { startStandIn, type StoodInFor } from "@/e2e/support/channels";
import { newId } from "@/lib/base/ids";
import { kindOf, partsOn } from "./channel";
import type { OutboundMessage, SendOptions } from "./kind";

const MESSAGE = { id: newId(), title: "Report", text: "Hello", status: "succeeded" };

async function open<Kind extends StoodInFor>(kind: Kind, changes: object = {}) {
  const server = await startStandIn(kind);
  const config = kindOf({ kind }).input.parse({ ...server.config, ...changes });
  const stop = new AbortController();
  async function send(
    fields: Partial<OutboundMessage> = {},
    reach: SendOptions["reach"] = { private: true },
  ) {
    const message = { jobId: null, jobName: null, runId: null, scheduledFor: null, ...MESSAGE, ...fields };
    const outcomes = [];
    for (const part of await partsOn({ kind }, message)) {
      outcomes.push(await kindOf({ kind }).send(config, message, { reach, signal: stop.signal }, part));
    }
    return outcomes.at(-1);
  }
  return { server, send, stop };
}

describe.each(["telegram", "slack", "discord", "ntfy", "email"] as const)("%s", (kind) => {
  test("tells a send that arrived, one that cannot have, and one that may have", async () => {
    const { server, send } = await open(kind);
    expect(await send()).toEqual({ kind: "sent" });
    server.troubleNext("accept-then-cut");
    expect(await send()).toMatchObject({ kind: "unknown" });
    await server.close();
    await send();
    expect(await send()).toMatchObject({ kind: "temporary", error: expect.stringContaining("ECONNREFUSED") });
  });

  test("gives up a send that hangs, as unknown", async () => {
    const { server, send, stop } = await open(kind);
    server.troubleNext("accept-then-hang");
    const outcome = send();
    await expect.poll(() => ("mails" in server ? server.mails : server.posted)).toHaveLength(1);
    stop.abort();
    expect(await outcome).toMatchObject({ kind: "unknown", error: expect.stringContaining("stopped") });
  });

  test("keeps to its reach", async () => {
    const { send } = await open(kind);
    expect(await send({}, { private: false, allowedHosts: [] })).toMatchObject({
      kind: "permanent",
      error: expect.stringContaining("allowedPrivateHosts"),
    });
    expect(await send({}, { private: false, allowedHosts: ["127.0.0.1"] })).toEqual({ kind: "sent" });
  });
});

const GATEWAY = { status: 502, body: "<html>Bad Gateway</html>" };

test.each([
  ["telegram", GATEWAY, { kind: "temporary" }],
  ["telegram", telegramError(429, "Too Many Requests", { retry_after: 7 }), { retryAfterMs: 7000 }],
  ["telegram", telegramError(403, "Forbidden: bot was kicked from the group chat"), { kind: "permanent" }],
  ["telegram", telegramError(400, "Bad Request: message thread not found"), { kind: "permanent" }],
  ["telegram", { status: 200, body: "<html>A portal</html>" }, { kind: "unknown" }],
  ["slack", GATEWAY, { kind: "temporary" }],
  ["slack", { status: 429, headers: { "retry-after": "7" } }, { retryAfterMs: 7000 }],
  ["slack", { status: 429 }, { kind: "temporary" }],
  ["slack", slackError("not_in_channel"), { kind: "permanent", error: expect.stringContaining("/invite") }],
  ["slack", slackError("service_unavailable"), { kind: "temporary" }],
  ["slack", slackError("fatal_error"), { kind: "unknown" }],
  ["discord", GATEWAY, { kind: "temporary" }],
  ["discord", discordSlowDown(7), { retryAfterMs: 7050 }],
  ["discord", discordError(404, 10003, "Unknown Channel"), { kind: "permanent" }],
  ["discord", discordError(403, 50013, "Missing Permissions"), { kind: "permanent" }],
  ["ntfy", GATEWAY, { kind: "temporary" }],
  ["ntfy", ntfyError(42901, "limit reached: too many requests"), { kind: "temporary", retryAfterMs: null }],
  ["ntfy", ntfyError(42908, "limit reached: daily message quota reached"), { retryAfterMs: 3_600_000 }],
  ["ntfy", ntfyError(40301, "forbidden"), { kind: "permanent" }],
] as const)("%s classes %j, and does not retry it", async (kind, answer, outcome) => {
  const { server, send } = await open(kind);
  server.troubleNext(answer);
  expect(await send()).toMatchObject(outcome);
  expect(server.log).toHaveLength(1);
});

test.each([
  [
    "telegram",
    "@on_call",
    "@everybody [x](tg://user?id=1) `@in_code` [http://a.b @spaced](<http://a.b @spaced>)",
    ["@on_call"],
  ],
  ["slack", "<@U1> @here", "<!channel> <@U2> @everyone `<!here>`", ["<@U1>", "<!here>"]],
  ["discord", "<@1> <@&2> @here", "@everyone <@3> <@&4> `@everyone`", ["<@1>", "<@&2>", "@here"]],
] as const)(
  "on %s a job's fixed text pings, and what follows it does not",
  async (kind, fixed, rest, pings) => {
    const { server, send } = await open(kind);
    await send({ id: newId(), title: rest, text: fixed });
    await send({ text: `Look ${fixed}\n\n${rest}`, fixedChars: fixed.length + 5 });
    expect(server.posted.flatMap((posted) => posted.pings)).toEqual(pings);
  },
);

test("Telegram is sent plain text, still without pings, when it refuses the markup", async () => {
  const { server, send } = await open("telegram", { topicId: 7 });
  server.troubleNext(telegramError(400, "Bad Request: can't parse entities: Unexpected end tag"));
  expect(await send({ text: "**Ask** `@someone`, [now](https://example.com/)" })).toEqual({ kind: "sent" });
  expect(server.posted).toMatchObject([
    {
      markup: "Report\n\nAsk ＠someone, now (https://example.com/)",
      pings: [],
      body: { message_thread_id: 7 },
    },
  ]);
  await send({ to: "55" });
  expect(server.posted[1]).toMatchObject({ chatId: "55" });
  expect(server.posted[1]!.body).not.toHaveProperty("message_thread_id");
});

test("Discord drops a repeat after no answer, but not a Resend", async () => {
  const { server, send } = await open("discord");
  server.troubleNext("accept-then-cut");
  await send();
  expect(await send()).toEqual({ kind: "sent" });
  expect(server.posted).toHaveLength(1);
  await send({ resends: 1 });
  expect(server.posted).toHaveLength(2);
});

test("a mail has one recipient, a lasting Message-ID, and neither raw HTML nor images", async () => {
  const { server, send } = await open("email");
  const text = "# Hi\n\n<script>x</script>\n\n![chart](https://example.com/c.png) [go](javascript:alert(1))";
  server.troubleNext(451, 550);
  expect([await send(), await send()]).toMatchObject([{ kind: "temporary" }, { kind: "permanent" }]);
  await send({ title: "Größe\r\nBcc: other@example.com", text });
  await send();
  const [mail, again] = server.mails;
  expect(mail).toMatchObject({ recipients: ["team@example.com"], messageId: again!.messageId });
  expect(mail!.subject).toMatch(/^Größe +Bcc/);
  expect(mail!.html).toContain('<a href="https://example.com/c.png">chart</a>');
  expect(mail!.html).not.toMatch(/<script|<img|href="javascript/);
  expect(mail!.text).toContain("chart (https://example.com/c.png)");
});

test("a password goes to no mail server whose certificate is not trusted, and a wrong one is permanent", async () => {
  const untrusted = await open("email", { security: "starttls" });
  expect(await untrusted.send()).toMatchObject({
    kind: "temporary",
    error: expect.stringContaining("certificate"),
  });
  const mistaken = await open("email", { security: "tls" });
  expect(await mistaken.send()).toMatchObject({ error: expect.stringContaining("try STARTTLS") });
  const wrong = await open("email", { password: "another" });
  expect(await wrong.send()).toMatchObject({ kind: "permanent", error: expect.stringContaining("535") });
});

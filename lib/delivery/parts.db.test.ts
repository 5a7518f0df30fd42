import { expect, test } from "vitest";
import { telegramError } from "@/e2e/stand-ins/telegram";
import { startStandIn } from "@/e2e/support/channels";
import type { Alerts, Answers } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { NOBODY } from "@/lib/policy/actor";
import { pruneHistory } from "@/lib/runs/prune.sql";
import { addDeliveries, retryWaitingNow, type NewDelivery } from "./outbox.sql";
import { holdTurns, takeTurn } from "./pace.sql";

/** Three parts on Telegram, which begin with 1, 2 and 3. */
const LONG = [1, 2, 3].map((number) => `${number} ${"word ".repeat(600)}`).join("\n\n");

async function openBot(config: object = {}) {
  const bench = await openWorkbench();
  const bot = await startStandIn("telegram");
  const { id } = await bench.api.post<Answers["channels"]["create"]>("/channels", {
    name: "bot",
    kind: "telegram",
    config: { ...bot.config, ...config },
  });
  return {
    bench,
    bot,
    id,
    add: (...deliveries: Partial<NewDelivery>[]) =>
      addDeliveries(
        bench.sql,
        deliveries.map((fields) => ({ ownerId: NOBODY, channelId: id, title: null, text: "Hi", ...fields })),
        Date.now(),
      ),
    reach: (...expected: object[]) =>
      eventually(async () =>
        expect(await bench.sql("select * from deliveries order by position")).toMatchObject(expected),
      ),
    arrived: () => bot.posted.map(({ markup }) => markup.split(" ")[0]).join(),
    retryNow: async () => {
      await bench.sql("delete from paces");
      await retryWaitingNow(bench.sql, id);
    },
    channel: () => bench.api.get<Answers["channels"]["get"]>(`/channels/${id}`),
    alerts: async () => (await bench.api.get<Alerts>("/alerts")).items,
  };
}

const DELIVERED = { status: "delivered" };
const KICKED = telegramError(403, "Forbidden: bot was kicked");

test("a retry and a Resend go on from the part that failed, and the channel shows what is held up", async () => {
  const { bench, bot, id, add, reach, arrived, retryNow, channel } = await openBot();
  bot.troubleNext("accept", { status: 502 }, "accept", KICKED);
  await add({ text: LONG });
  await bench.startWorker();
  await reach({ status: "pending", partsSent: 1, parts: 3, failures: 1 });
  expect(await channel()).toMatchObject({ waiting: 1, parked: 0, lastError: expect.stringContaining("502") });
  await retryNow();
  await reach({ status: "parked", partsSent: 2 });
  expect(await bench.api.get(`/channels/${id}/undelivered`)).toMatchObject({
    items: [{ status: "parked", runId: null, partsSent: 2, error: expect.stringContaining("kicked") }],
  });
  expect(await bench.api.post(`/channels/${id}/resend`)).toEqual({ resent: 1 });
  await reach(DELIVERED);
  expect(arrived()).toBe("1,2,3");
  expect(await channel()).toMatchObject({ waiting: 0, parked: 0, lastError: null });
});

test("each part with no answer is repeated once, and no more", async () => {
  const { bench, bot, add, reach, arrived, retryNow } = await openBot();
  bot.troubleNext("cut", "accept", "accept-then-cut", "cut");
  await add({ text: LONG });
  await bench.startWorker();
  for (const unknownSends of [1, 2]) {
    await reach({ status: "pending", unknownSends, partsSent: unknownSends - 1 });
    await retryNow();
  }
  await reach({ status: "unknown", unknownSends: 3, partsSent: 1 });
  expect(arrived()).toBe("1,2");
});

test("progress is stored while a later part hangs, so another worker repeats only that one", async () => {
  const { bench, bot, add, reach, arrived, retryNow } = await openBot();
  bot.troubleNext("accept", "accept-then-hang");
  await add({ text: LONG });
  const worker = await bench.startWorker();
  await eventually(() => expect(arrived()).toBe("1,2"));
  await reach({ status: "sending", partsSent: 1 });
  const drained = worker.drain();
  worker.abort();
  await drained;
  await retryNow();
  await bench.startWorker();
  await reach({ ...DELIVERED, unknownSends: 1 });
  expect(arrived()).toBe("1,2,2,3");
});

test("a channel that is given another chat sends a half-sent message there whole", async () => {
  const { bench, bot, id, add, reach } = await openBot();
  bot.troubleNext("accept", { status: 502 });
  await add({ text: LONG });
  await bench.startWorker();
  await reach({ status: "pending", partsSent: 1 });
  await bench.api.patch(`/channels/${id}`, { config: { chatId: 2002 } });
  await reach(DELIVERED);
  expect(bot.posted.map(({ chatId }) => chatId)).toEqual(["1001", "2002", "2002", "2002"]);
});

test("two workers keep to a chat's pace, and never mingle two messages", async () => {
  const { bench, bot, add, reach, arrived } = await openBot();
  await Promise.all([bench.startWorker(), bench.startWorker()]);
  await add({ text: LONG, jobId: crypto.randomUUID() }, { text: LONG, jobId: crypto.randomUUID() });
  await reach({ ...DELIVERED, failures: 0 }, { ...DELIVERED, failures: 0 });
  expect(arrived()).toBe("1,2,3,1,2,3");
  expect(bot.log.filter(({ path }) => path.endsWith("sendMessage"))).toHaveLength(6);
});

test("a chat that asks for a wait is left alone by every job, at no cost to them or to other chats", async () => {
  const { bench, bot, add, reach, retryNow } = await openBot();
  bot.troubleNext(telegramError(429, "Too Many Requests", { retry_after: 10_000_000 }));
  await add({ jobId: crypto.randomUUID() }, { jobId: crypto.randomUUID() });
  await bench.startWorker();
  const later = {
    status: "pending",
    nextAttemptAt: expect.toSatisfy((at: Date) => at.getTime() > Date.now() + 500_000),
  };
  await reach({ ...later, failures: 1 }, { ...later, failures: 0 });
  await add({ address: "77" });
  await reach(later, later, DELIVERED);
  await retryNow();
  await reach(DELIVERED, DELIVERED, DELIVERED);
});

test("a pace gives its burst to whoever asks at once, and no more", async () => {
  const { sql } = await openWorkbench();
  const pace = { key: "token chat", everyMs: 60_000, burst: 3 };
  const waits = await Promise.all(Array.from({ length: 8 }, () => takeTurn(sql, pace)));
  expect(waits.filter((wait) => wait === 0)).toHaveLength(3);
  await holdTurns(sql, pace, 3_600_000);
  expect(await takeTurn(sql, pace)).toBeGreaterThan(3_500_000);
  expect(JSON.stringify(await sql("select * from paces"))).not.toContain("token");
});

test("a group that became a supergroup is followed, and its new id is kept", async () => {
  const { bench, bot, add, reach, channel } = await openBot({ chatId: "-5" });
  bot.migrated.set("-5", -1005).set("-6", -1006);
  await add({}, { address: "-6" }, {}, { address: "-6" });
  await bench.startWorker();
  await reach(...Array.from({ length: 4 }, () => ({ ...DELIVERED, failures: 0 })));
  expect(bot.posted.map(({ chatId }) => chatId).sort()).toEqual(["-1005", "-1005", "-1006", "-1006"]);
  expect(bot.log.filter(({ path }) => path.endsWith("sendMessage"))).toHaveLength(6);
  expect(await channel()).toMatchObject({ config: { chatId: "-1005" } });
});

test("one person who blocks the bot is alerted until they hear from it again, and the channel stays healthy", async () => {
  const { bench, bot, id, add, reach, channel, alerts } = await openBot();
  bot.troubleNext(telegramError(403, "Forbidden: bot was blocked by the user"));
  await add({ address: "77" });
  await bench.startWorker();
  await reach({ status: "parked" });
  expect([(await channel()).lastError, await alerts()]).toMatchObject([null, [{ open: true }]]);
  await add({ address: "77" });
  await reach({}, DELIVERED);
  expect(await alerts()).toMatchObject([{ kind: "recovered" }, { open: false }]);

  const prune = () =>
    pruneHistory(
      bench.services.database,
      { retentionDays: 1, retentionRuns: 10 },
      Date.now() + 2 * 86_400_000,
    );
  await prune();
  await reach({ status: "parked" });
  await bench.api.delete(`/channels/${id}`);
  await prune();
  await reach();
});

test("a dead channel with 100 jobs is one alert, and Resend all sends every result", async () => {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  hook.answerAlways({ status: 410 });
  await bench.makeDue(
    await Promise.all(
      Array.from({ length: 100 }, () => bench.addJob({ scope: "instance", notifyChannelId: hook.id })),
    ),
  );
  await bench.startWorker();
  const path = `/channels/${hook.id}`;
  await eventually(async () => expect(await bench.api.get(path)).toMatchObject({ parked: 100 }));
  expect((await bench.api.get<Alerts>("/alerts")).items).toMatchObject([{ kind: "undelivered", count: 100 }]);
  const first = await bench.api.get<Answers["channels"]["undelivered"]>(`${path}/undelivered?limit=60`);
  const rest = await bench.api.get<typeof first>(`${path}/undelivered?cursor=${first.nextCursor}`);
  expect(new Set([...first.items, ...rest.items].map(({ id }) => id)).size).toBe(100);

  hook.answerAlways({ status: 200 });
  await bench.api.post(`${path}/resend`);
  await eventually(async () => expect(await bench.api.get(path)).toMatchObject({ parked: 0, waiting: 0 }));
  expect(hook.log).toHaveLength(200);
});

test("a job's fixed message pings, and neither its check nor a model does", async () => {
  const { bench, bot, id } = await openBot();
  (await bench.addModel()).replyAlways("@from_model");
  await bench.makeDue([
    await bench.addJob({ notifyChannelId: id, message: "@short_one" }),
    await bench.addJob({ notifyChannelId: id, message: "@before_check", check: "echo @from_check" }),
    await bench.addJob({ notifyChannelId: id, prompt: "@from_model" }),
  ]);
  await bench.startWorker();
  await eventually(() => expect(bot.posted).toHaveLength(3));
  expect(bot.posted.flatMap(({ pings }) => pings).sort()).toEqual(["@before_check", "@short_one"]);
});

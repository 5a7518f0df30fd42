import { expect, onTestFinished, test, vi } from "vitest";
import { telegramError } from "@/e2e/stand-ins/telegram";
import { startTwoWayTelegram } from "@/e2e/stand-ins/telegram-updates";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { botsToHear } from "@/lib/channels/bot";
import { keepListening } from "./listener";

// The waits between connections come to a minute.
vi.mock("node:timers/promises", async (original) => {
  const timers = await original<typeof import("node:timers/promises")>();
  return { ...timers, setTimeout: (ms: number) => timers.setTimeout(Math.min(ms, 20)) };
});

test("a bot that another program keeps cutting off is one alert, which no brief connection ends", async () => {
  const platform = await startTwoWayTelegram();
  onTestFinished(() => platform.close());
  const poll = platform.handlers.getUpdates!;
  platform.handlers.getUpdates = (body, request) =>
    body.timeout
      ? telegramError(409, "Conflict: terminated by other getUpdates request")
      : poll(body, request);
  const { api, services, sql } = await openWorkbench();
  await api.post("/channels", { name: "Ops", kind: "telegram", config: platform.config });

  const [bot] = botsToHear(await services.configuration.current(sql));
  const means = { ...services, clock: Date, workerId: crypto.randomUUID() };
  const stop = new AbortController();
  const closed = keepListening(means as never, bot!, () => undefined, stop.signal);
  const streak = {
    kind: "unheard",
    open: true,
    body: expect.stringContaining("another program"),
    count: expect.toSatisfy((count: number) => count >= 3),
  };
  await eventually(async () => expect(await api.get("/alerts")).toMatchObject({ items: [streak] })).finally(
    () => stop.abort(),
  );
  await closed;
});

import { claimPing, recordPing } from "@/lib/alerts/pings.sql";
import { messageOf } from "@/lib/base/problem";
import { withDeadline } from "@/lib/base/deadline";
import { exchange, type Answer } from "@/lib/network/exchange";
import { readHealth } from "./health";
import type { TickContext } from "./tick";

const TIMEOUT_SECONDS = 10;

/** Tells an outside monitor that all is well. It is the silence that raises the monitor's alarm. */
export async function pingMonitor(
  { database, configuration }: TickContext,
  signal: AbortSignal,
): Promise<void> {
  const { sql } = database;
  const { heartbeatUrl } = (await configuration.current(sql)).settings;
  if (!heartbeatUrl || (await readHealth(sql)).status !== "ok" || !(await claimPing(sql, heartbeatUrl)))
    return;
  const ping = (inTime: AbortSignal): Promise<Answer> =>
    exchange({
      url: new URL(heartbeatUrl),
      method: "GET",
      headers: { "user-agent": "Belfry" },
      reach: { private: true },
      signal: inTime,
      maxAnswerBytes: 10_000,
    });
  const error = await withDeadline(TIMEOUT_SECONDS, [signal], ping).then(
    ({ status }) => (status < 300 ? null : `The monitor answered with status ${status}.`),
    (cause: unknown) => `The monitor gave no answer: ${messageOf(cause)}`,
  );
  await recordPing(sql, heartbeatUrl, error);
}

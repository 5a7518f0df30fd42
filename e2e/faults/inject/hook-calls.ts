import { setTimeout as sleep } from "node:timers/promises";
import type { HookCall } from "../evidence";
import type { Random } from "../random";
import { until } from "../until";

// With its repeats, this keeps each of four URLs under its 60 calls a minute.
const BETWEEN_CALLS_MS = 500;

/** Calls the jobs' webhooks until `done`. It tries again when an answer is lost, and sends some calls twice at once. */
export async function callWebhooks(
  urls: string[],
  random: Random,
  calls: HookCall[],
  done: AbortSignal,
): Promise<void> {
  while (!done.aborted) {
    const url = random.pick(urls);
    const call: HookCall = { body: `Call ${calls.length}.`, runIds: [] };
    calls.push(call);
    const copies = random.below(3) === 0 ? [call, call] : [call];
    await Promise.all(copies.map((copy) => until(`an answer to “${copy.body}”`, () => send(url, copy))));
    await sleep(BETWEEN_CALLS_MS);
  }
}

/** Whether it was answered. A refusal is an answer, since too many calls may be waiting. */
async function send(url: string, { body, runIds }: HookCall): Promise<boolean> {
  const answer = await fetch(url, { method: "POST", body, headers: { "idempotency-key": body } });
  const text = await answer.text();
  if (answer.ok) runIds.push((JSON.parse(text) as { runId: string }).runId);
  return answer.status < 500;
}

import { z } from "zod";
import { excerpt } from "@/lib/base/text";
import { retryAfterMs } from "@/lib/network/retry-after";
import { statusInWords } from "@/lib/network/status";
import type { OutboundMessage, Part, SendOptions, SendOutcome } from "../kind";
import { fetchOver, outcomeOfFailure } from "../transport";
import type { NtfyConfig } from "./config";

const DAILY_QUOTA = 42908;
const HOUR_MS = 3_600_000;

const refusal = z.object({ code: z.number(), error: z.string() });

export async function sendNtfy(
  { server, topic, token }: NtfyConfig,
  { title }: OutboundMessage,
  options: SendOptions,
  { index, markup }: Part,
): Promise<SendOutcome> {
  const numbered = title !== null && index > 0 ? `${title} (${index + 1})` : title;
  try {
    // JSON goes to the root, and carries a title that a header could not.
    const answer = await fetchOver(options)(`${server}/`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ topic, title: numbered ?? undefined, message: markup }),
    });
    return answer.ok ? { kind: "sent" } : await outcomeOfRefusal(answer);
  } catch (error) {
    return outcomeOfFailure("The ntfy server", error);
  }
}

async function outcomeOfRefusal(answer: Response): Promise<SendOutcome> {
  const { data } = refusal.safeParse(await answer.json().catch(() => null));
  const error = `The ntfy server answered ${data ? `“${excerpt(data.error, 200)}”` : statusInWords(answer.status)}.`;
  if (answer.status !== 429) return { kind: "permanent", error };
  const wait = data?.code === DAILY_QUOTA ? HOUR_MS : retryAfterMs(Object.fromEntries(answer.headers));
  return { kind: "temporary", error, retryAfterMs: wait };
}

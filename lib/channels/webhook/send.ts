import { withDeadline } from "@/lib/base/deadline";
import { messageOf } from "@/lib/base/problem";
import { isAddressRefusal } from "@/lib/network/dispatcher";
import { type Answer, exchange, NoAnswer } from "@/lib/network/exchange";
import { retryAfterMs } from "@/lib/network/retry-after";
import { statusInWords } from "@/lib/network/status";
import type { Content, OutboundMessage, SendOptions, SendOutcome } from "../kind";
import { signatureHeaders } from "./signature";

export interface WebhookConfig {
  url: string;
  secret: string;
}

const TIMEOUT_SECONDS = 15;
// Only the status matters. A short body is read so that the connection can be used again.
const MAX_ANSWER_BYTES = 64 * 1024;

export async function sendWebhook(
  config: WebhookConfig,
  message: OutboundMessage,
  { reach, signal }: SendOptions,
): Promise<SendOutcome> {
  try {
    const body = payloadOf(message);
    const answer = await withDeadline(TIMEOUT_SECONDS, [signal], (deadline) =>
      exchange({
        url: new URL(config.url),
        method: "POST",
        headers: {
          "content-type": "application/json",
          "user-agent": "Belfry",
          ...signatureHeaders(config.secret, message.id, body),
        },
        body,
        reach,
        signal: deadline,
        maxAnswerBytes: MAX_ANSWER_BYTES,
      }),
    );
    return outcomeOfAnswer(answer);
  } catch (error) {
    return outcomeOfError(error);
  }
}

export function titled({ title, text }: Content): string {
  return title === null ? text : `${title}\n\n${text}`;
}

function payloadOf(message: OutboundMessage): string {
  const { jobId, runId, jobName, status, scheduledFor } = message;
  return JSON.stringify({ text: titled(message), jobId, runId, jobName, status, scheduledFor });
}

/** Never quotes the answer, since error pages tend to repeat the path that was asked for. */
function outcomeOfAnswer({ status, headers }: Answer): SendOutcome {
  if (status < 300) return { kind: "sent" };
  const answered = `The webhook answered ${statusInWords(status)}.`;
  if (status === 410) return { kind: "permanent", error: `${answered} Give the channel a new URL.` };
  const advice = status < 400 ? " Redirects are not followed: give the channel the final URL." : "";
  return { kind: "temporary", error: answered + advice, retryAfterMs: retryAfterMs(headers) };
}

function outcomeOfError(error: unknown): SendOutcome {
  const cause = messageOf(error).trim();
  if (!(error instanceof NoAnswer)) {
    return { kind: "permanent", error: `The webhook request could not be made: ${cause}.` };
  }
  if (isAddressRefusal(error.cause)) return { kind: "permanent", error: cause };
  return error.sent
    ? { kind: "unknown", error: `The message went out, but the webhook did not answer: ${cause}.` }
    : { kind: "temporary", error: `The webhook could not be reached: ${cause}.`, retryAfterMs: null };
}

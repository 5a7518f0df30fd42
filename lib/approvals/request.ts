import { newId } from "@/lib/base/ids";
import { randomCode } from "@/lib/base/random";
import { excerpt } from "@/lib/base/text";
import { formatInstant } from "@/lib/schedule";
import { inPlainSight } from "./definitions";

// With none of 0, O, 1, I and L, which are misread on a phone.
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_CHARS = 6;
const SUMMARY_CHARS = 300;
const INPUT_CHARS = 1_200;

/** One call, as its owner is shown it. */
export interface ApprovalRequest {
  id: string;
  tool: string;
  /** The whole input, as JSON. */
  input: string;
  summary: string;
  /** Why it is asked. */
  reason: string;
}

export function requestFor(call: Omit<ApprovalRequest, "id">): ApprovalRequest {
  return { ...call, id: newId(), input: inPlainSight(call.input), summary: inPlainSight(call.summary) };
}

export function newCode(): string {
  return randomCode(ALPHABET, CODE_CHARS);
}

/** The request as plain text, for wherever there is no button to press. */
export function requestInWords(
  { tool, input, summary, reason, code, expiresAt }: ApprovalRequest & { code: string; expiresAt: Date },
  zone: string,
): string {
  return [
    excerpt(summary, SUMMARY_CHARS),
    `${tool} ${excerpt(input, INPUT_CHARS)}`,
    input.length > INPUT_CHARS &&
      "The call is longer than this. Read all of it in Belfry before you approve.",
    reason,
    `Answer by ${formatInstant(expiresAt.getTime(), zone)} (${zone}): in Belfry, or in a linked chat with /approve ${code} or /deny ${code}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

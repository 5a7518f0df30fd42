import { randomInt } from "node:crypto";
import { excerpt } from "@/lib/base/text";
import { formatInstant } from "@/lib/schedule";

// With none of 0, O, 1, I and L, which are misread on a phone.
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_CHARS = 6;
const QUOTED_CHARS = 1_500;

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

export function newCode(): string {
  return Array.from({ length: CODE_CHARS }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** The request as Markdown, for wherever there is no button to press. */
export function requestInWords(
  { tool, input, summary, reason, code, expiresAt }: ApprovalRequest & { code: string; expiresAt: Date },
  zone: string,
): string {
  return [
    reason,
    // The model wrote these, so each is one line of a code block that nothing in it can close.
    `\`\`\`\n${excerpt(`${tool}: ${summary}`.replace(/\s+/g, " "), QUOTED_CHARS)}\nInput: ${excerpt(input, QUOTED_CHARS).replace(/\s/g, " ")}\n\`\`\``,
    input.length > QUOTED_CHARS &&
      "The call is longer than this. Read all of it in Belfry before you approve.",
    `Answer in Belfry, or send \`/approve ${code}\` or \`/deny ${code}\` in a linked chat, by ${formatInstant(expiresAt.getTime(), zone)} (${zone}).`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `cancelled`: its run or its answer was stopped first. */
export const APPROVAL_STATUSES = ["pending", "approved", "denied", "expired", "cancelled"] as const;

export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

/** After this many in a row, the alert offers a way out. */
export const EXPIRIES_BEFORE_ADVICE = 3;

/** The slash commands that decide. Only a person types them: they are no job's action. */
export const DECIDING_COMMANDS: (string | null)[] = ["/approve", "/deny"];

// These show as nothing, start a new line or turn the text around, and so could make a call read as another.
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Spells out what would not be seen, as JSON would. */
export function inPlainSight(text: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(UNSEEN, (found) => (found === "\n" ? "\\n" : found.split("").map(escaped).join("")));
}

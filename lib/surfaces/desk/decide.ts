import { literal } from "@/lib/base/markdown";
import { Problem } from "@/lib/base/problem";
import type { Desk } from "./desk";

const MOST_LISTED = 10;

/** `/approve CODE` and `/deny CODE`. With no code, they list what waits and decide nothing. */
export async function decideByCode(desk: Desk, text: string, decision: "approve" | "deny"): Promise<string> {
  const { operations, place } = desk;
  if (place.byModel) throw new Problem("forbidden", "Only a person answers an approval.");
  // People copy the code with the marks around it.
  const code = text.match(/[a-z\d]{1,20}/gi)?.[1];
  const { items } = await operations.approvals.list(
    code ? { code } : { status: "pending", limit: MOST_LISTED },
  );
  // Others read a shared place, so it answers only what was asked there.
  const here = items.filter(({ conversationId }) => !place.shared || conversationId === place.conversationId);

  if (!code) {
    const lines = here.map((one) => `- \`${one.code}\`: “${literal(one.askedBy)}”, ${literal(one.summary)}`);
    return lines.length > 0
      ? [`Add one of these codes to /${decision}:`, "", ...lines].join("\n")
      : "Nothing waits for your approval.";
  }
  if (!here[0]) {
    const elsewhere = place.shared
      ? " In a shared conversation, only what was asked in it can be answered."
      : "";
    throw new Problem("not-found", `No request of yours has the code ${literal(code)}.${elsewhere}`);
  }
  const { askedBy, summary } = await operations.approvals.decide({ id: here[0].id, decision });
  return `${decision === "approve" ? "Approved, this once" : "Denied"}, for “${literal(askedBy)}”: ${literal(summary)}`;
}

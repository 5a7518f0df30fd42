import { countOf } from "@/components/ui/count";
import { formatDollars } from "@/lib/usage/definitions";

/** "$5.00 or 20,000 tokens"; empty with neither. */
export function describeCaps(cost: number | null, tokens: number | null): string {
  return [cost !== null && formatDollars(cost), tokens !== null && countOf(tokens, "token")]
    .filter(Boolean)
    .join(" or ");
}

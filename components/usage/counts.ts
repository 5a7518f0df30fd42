import type { Outputs } from "@/components/api/client";
import { formatDollars } from "@/lib/usage/definitions";

export type Usage = Outputs["usage"]["get"];
export type Counts = Usage["total"];

export const MEASURES = ["cost", "tokens"] as const;
export type Measure = (typeof MEASURES)[number];

export function tokensOf({ inputTokens, outputTokens }: Counts): number {
  return inputTokens + outputTokens;
}

export function amountOf(counts: Counts, measure: Measure): number {
  return measure === "cost" ? counts.cost : tokensOf(counts);
}

export function formatTokens(tokens: number): string {
  return tokens.toLocaleString("en");
}

/** What has no price is never shown as free. */
export function describeCost(counts: Counts): string {
  if (counts.unpricedTokens === 0) return formatDollars(counts.cost);
  return counts.unpricedTokens === tokensOf(counts) ? "Unknown" : `${formatDollars(counts.cost)} + unknown`;
}

/** Takes 2027-06-14 or 2027-06, which are already in the instance's zone. */
export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en", { ...parts, timeZone: "UTC" });
}

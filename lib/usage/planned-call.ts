import type { Configuration } from "@/lib/configuration/configuration";
import { priceOf, type ChosenModel } from "@/lib/models/provider";
import type { PlannedCall } from "./allowance";

// English comes to about four bytes a token, and no text to less than one.
const BYTES_A_TOKEN = 4;

// Providers put text of their own before a request that has tools.
const HIDDEN_TOKENS = 500;

export function likelyTokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_A_TOKEN);
}

/** `knownInput` is what the provider has already counted of the same messages. */
export function plannedCall(
  bytes: number,
  knownInput: number,
  model: ChosenModel,
  { settings }: Configuration,
): PlannedCall {
  const likelyInput = Math.max(likelyTokens(bytes), knownInput);
  return {
    likelyInput,
    mostInput: Math.max(bytes + HIDDEN_TOKENS, likelyInput),
    longestReply: settings.longestReplyTokens,
    price: priceOf(model) ?? { input: 0, output: 0 },
  };
}

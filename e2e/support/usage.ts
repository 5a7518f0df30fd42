import type { Api } from "./api";
import type { Answers } from "./records";

/** A dollar for 1,000 tokens in, and two for 1,000 out. */
export const PRICED = { prices: { small: { input: 1000, output: 2000 } } };

/** A reply of the model stand-in, with the counts that the provider reports for it. */
export function costing(input: number, output: number, reply: object = { content: "Done" }) {
  return {
    ...reply,
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  } as any;
}

export function usageOf(api: Api, query = "") {
  return api.get<Answers["usage"]["get"]>(`/usage?${query}`);
}

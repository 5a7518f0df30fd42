import { z } from "zod";
import { PROVIDER_KINDS } from "@/lib/models/definitions";
import type { Provider } from "@/lib/db/rows";
import { atMost, clearable, wholeNumber } from "../fields";

const dollars = z.number("A price is a number.").min(0, "A price cannot be negative.").max(1_000_000);
const prices = z
  .record(z.string(), z.object({ input: dollars, output: dollars }))
  .describe("For each model, US dollars a million tokens.");

export const providerInput = z.strictObject({
  name: atMost("A provider's name", 60)
    .trim()
    .regex(/^[^/]+$/, "A provider needs a name with no slash, since models are named provider/model."),
  kind: z.enum(PROVIDER_KINDS),
  baseUrl: clearable(atMost("A base URL", 2000).trim()),
  apiKey: clearable(atMost("An API key", 10_000).trim()),
  models: z
    .array(atMost("A model's id", 200).trim().min(1, "A model's id cannot be empty."))
    .min(1, "Choose at least one model.")
    .max(1000)
    .transform((ids) => [...new Set(ids)]),
  prices: prices.optional(),
  maxConcurrent: clearable(wholeNumber("The number of calls at once", 1, 10_000)),
});

export const providerView = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(PROVIDER_KINDS),
  baseUrl: z.string().nullable(),
  hasKey: z.boolean(),
  models: z.array(z.string()),
  prices,
  maxConcurrent: z.number().nullable(),
  probeAt: z
    .date()
    .nullable()
    .describe("Set while its jobs are held for lack of credit: when it is next asked."),
  createdAt: z.date(),
});

export function viewProvider(provider: Provider): z.infer<typeof providerView> {
  return providerView.parse({ ...provider, hasKey: provider.sealedKey !== null });
}

import { z } from "zod";
import type { Configuration } from "@/lib/configuration/configuration";
import { SEARCH_KINDS } from "@/lib/web/definitions";

export const searchView = z.object({
  kind: z.enum(SEARCH_KINDS).nullable().describe("Null if search is not set up."),
  url: z.string().nullable(),
  hasApiKey: z.boolean(),
});

export function viewSearch({ webSearch }: Configuration): z.infer<typeof searchView> {
  return {
    kind: webSearch?.kind ?? null,
    url: webSearch?.url ?? null,
    hasApiKey: Boolean(webSearch?.apiKey),
  };
}

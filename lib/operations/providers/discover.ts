import { z } from "zod";
import { listModels } from "@/lib/agent/list-models";
import { id } from "../fields";
import { operation } from "../operation";
import { accessAfter, providerById } from "./connection";
import { providerInput } from "./view";

export const discoverModels = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/providers/discover",
  summary: "Ask a provider, saved or not, which models it has",
})
  .input(
    providerInput.pick({ kind: true, baseUrl: true, apiKey: true }).extend({
      providerId: id.optional().describe("A saved provider, whose address and key fill in the rest."),
    }),
  )
  .output(z.object({ models: z.array(z.string()) }))
  .handler(async ({ context: { store, configuration }, input: { providerId, kind, ...change } }) => {
    const stored = providerId ? providerById(await configuration.current(store.sql), providerId) : { kind };
    return { models: await listModels(accessAfter(stored, change), AbortSignal.timeout(20_000)) };
  });

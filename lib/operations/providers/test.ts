import { z } from "zod";
import { probeModel } from "@/lib/agent/probe";
import { releaseProvider } from "@/lib/models/credit.sql";
import { findModel } from "@/lib/models/provider";
import { clearable, id, modelName } from "../fields";
import { operation } from "../operation";
import { providerById } from "./connection";

export const testProvider = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/providers/{id}/test",
  summary: "Ask one of a provider's models for a word",
})
  .input(
    z.strictObject({
      id,
      model: clearable(modelName).describe("A model's id, or provider/model; the first if left out."),
    }),
  )
  .output(
    z.object({
      ok: z.boolean(),
      model: z.string(),
      message: z.string().describe("The reply, or the error."),
    }),
  )
  .handler(async ({ context: { store, configuration }, input }) => {
    const current = await configuration.current(store.sql);
    const provider = providerById(current, input.id);
    const named = findModel([provider], input.model ?? null);
    const model = "modelId" in named ? named.modelId : (input.model ?? provider.models[0] ?? "");
    const probe = await probeModel({ ...provider, modelId: model }, AbortSignal.timeout(60_000));
    if (probe.ok && provider.unpaidModel) await releaseProvider(store.sql, provider.id);
    return { ok: probe.ok, model, message: current.mask(probe.ok ? probe.reply : probe.failure.message) };
  });

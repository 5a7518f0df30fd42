import { modelNames } from "@/lib/models/provider";
import { lockSettings } from "@/lib/settings/settings.sql";
import { id } from "../fields";
import { operation } from "../operation";
import { accessAfter, providerById } from "./connection";
import { moveTo, retireModels } from "./retire-models";
import { providerInput, providerView, viewProvider } from "./view";

export const updateProvider = operation("admin", {
  method: "PATCH",
  changes: "provider",
  path: "/providers/{id}",
  summary: "Change a provider; its name and kind are fixed, and a key that is left out is kept",
})
  .input(providerInput.omit({ name: true, kind: true }).partial().extend({ id, moveTo }))
  .output(providerView)
  .handler(async ({ context: { store, vault, configuration }, input: { id, apiKey, moveTo, ...change } }) => {
    await lockSettings(store.sql, "alone");
    const before = providerById(await configuration.current(store.sql), id);
    accessAfter(before, { baseUrl: change.baseUrl, apiKey });
    const provider = await store.prisma.Provider.where({ id })
      .updateAll({ ...change, sealedKey: apiKey && vault.seal(apiKey), unpaidModel: null, probeAt: null })
      .firstOrThrow();
    const kept = modelNames(provider);
    const retired = modelNames(before).filter((model) => !kept.includes(model));
    if (retired.length > 0)
      await retireModels(store, await configuration.current(store.sql), retired, moveTo);
    return viewProvider(provider);
  });

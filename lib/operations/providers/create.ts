import { newId } from "@/lib/base/ids";
import { modelNames } from "@/lib/models/provider";
import { changeSettings, lockSettings } from "@/lib/settings/settings.sql";
import { operation } from "../operation";
import { accessAfter } from "./connection";
import { providerInput, providerView, viewProvider } from "./view";

export const createProvider = operation("admin", {
  method: "POST",
  changes: "provider",
  path: "/providers",
  summary: "Add a model provider; its first model becomes the default if there is none",
  successStatus: 201,
})
  .input(providerInput)
  .output(providerView)
  .handler(async ({ context: { store, vault, configuration }, input: { apiKey, ...input } }) => {
    const { prisma, sql } = store;
    accessAfter({ kind: input.kind }, { baseUrl: input.baseUrl, apiKey });
    await lockSettings(sql, "alone");
    const { settings } = await configuration.current(sql);
    const provider = await prisma.Provider.create({
      ...input,
      id: newId(),
      sealedKey: apiKey && vault.seal(apiKey),
    });
    if (!settings.defaultModel) await changeSettings(sql, { defaultModel: modelNames(provider)[0] });
    return viewProvider(provider);
  });

import { z } from "zod";
import { modelNames } from "@/lib/models/provider";
import { lockSettings } from "@/lib/settings/settings.sql";
import { id } from "../fields";
import { operation } from "../operation";
import { providerById } from "./connection";
import { moveTo, retireModels } from "./retire-models";

export const removeProvider = operation("admin", {
  method: "DELETE",
  changes: "provider",
  path: "/providers/{id}",
  summary: "Remove a provider",
  successStatus: 204,
})
  .input(z.strictObject({ id, moveTo }))
  .handler(async ({ context: { store, configuration }, input }) => {
    await lockSettings(store.sql, "alone");
    const provider = providerById(await configuration.current(store.sql), input.id);
    await store.prisma.Provider.where({ id: provider.id }).deleteAll().firstOrThrow();
    await retireModels(store, await configuration.current(store.sql), modelNames(provider), input.moveTo);
  });

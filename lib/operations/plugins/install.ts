import { z } from "zod";
import { operation } from "../operation";
import { findPlugin, pluginId, pluginView } from "./view";

export const installPlugin = operation("admin", {
  method: "PUT",
  changes: "plugin",
  path: "/plugins/{id}",
  summary: "Install a plugin, enabled",
})
  .input(z.object({ id: pluginId }))
  .output(pluginView)
  .handler(async ({ context: { store }, input: { id } }) => {
    await findPlugin(store, id);
    await store.prisma.Plugin.createAndCount([{ name: id, enabled: true }], { onConflict: "skip" });
    return findPlugin(store, id);
  });

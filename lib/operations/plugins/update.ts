import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import { operation } from "../operation";
import { findPlugin, pluginId, pluginView } from "./view";

export const updatePlugin = operation("admin", {
  method: "PATCH",
  changes: "plugin",
  path: "/plugins/{id}",
  summary: "Enable or disable a plugin; work that has begun is left to finish",
})
  .input(z.strictObject({ id: pluginId, enabled: z.boolean() }))
  .output(pluginView)
  .handler(async ({ context: { store }, input: { id, enabled } }) => {
    const plugin = await findPlugin(store, id);
    if (!plugin.installed)
      throw new Problem("conflict", `The ${id} plugin is not installed. Install it first.`);
    await store.prisma.Plugin.where({ name: id }).updateAll({ enabled }).firstOrThrow();
    return { ...plugin, enabled };
  });

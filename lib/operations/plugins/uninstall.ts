import { z } from "zod";
import { lockSettings } from "@/lib/settings/settings.sql";
import { operation } from "../operation";
import { findPlugin, pluginId } from "./view";

export const uninstallPlugin = operation("admin", {
  method: "DELETE",
  changes: "plugin",
  path: "/plugins/{id}",
  summary:
    "Uninstall a plugin: a built-in one keeps its settings and grants, an MCP server goes with its own",
  successStatus: 204,
})
  .input(z.object({ id: pluginId }))
  .handler(async ({ context: { store }, input: { id } }) => {
    await lockSettings(store.sql, "alone");
    const { kind } = await findPlugin(store, id);
    await store.prisma.Plugin.where({ name: id }).deleteAndCount();
    // Another server may take the name, and must inherit nobody's trust.
    if (kind === "mcp") {
      await store.sql("update users set grants = array_remove(grants, $1) where $1 = any(grants)", [id]);
      await store.sql(
        `update agents set tools = tools - array(
           select key from jsonb_each_text(tools) where starts_with(key, $1) and value = 'allow')
         where strpos(tools::text, $1) > 0`,
        [`${id}__`],
      );
    }
  });

import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import type { Tables } from "@/lib/db/store";
import { PLUGIN_NAMES, PLUGINS } from "@/lib/plugins/definitions";

export const pluginId = z.string().max(100).describe("A built-in plugin, or an MCP server's name.");

export const pluginView = z.object({
  id: z.string(),
  kind: z.enum(["built-in", "mcp"]),
  title: z.string(),
  description: z.string(),
  installed: z.boolean(),
  enabled: z.boolean(),
  failing: z.boolean().describe("The latest attempt to connect to its MCP server failed."),
});

type PluginView = z.infer<typeof pluginView>;

/** The built-in ones, installed or not, and then the MCP servers. */
export async function allPlugins({ prisma }: Tables): Promise<PluginView[]> {
  const rows = await prisma.Plugin.include("server", (server) => server.select("description", "lastError"))
    .orderBy(({ name }) => name.asc())
    .all();
  const builtIn = PLUGIN_NAMES.map((id): PluginView => {
    const row = rows.find(({ name }) => name === id);
    return {
      id,
      kind: "built-in",
      ...PLUGINS[id],
      installed: Boolean(row),
      enabled: row?.enabled ?? false,
      failing: false,
    };
  });
  const servers = rows.flatMap(({ name, enabled, server }): PluginView[] => {
    if (!server) return [];
    const description = server.description || `The tools of the MCP server “${name}”.`;
    return [
      {
        id: name,
        kind: "mcp",
        title: name,
        description,
        installed: true,
        enabled,
        failing: server.lastError !== null,
      },
    ];
  });
  return [...builtIn, ...servers];
}

export async function findPlugin(tables: Tables, id: string): Promise<PluginView> {
  const plugin = (await allPlugins(tables)).find((candidate) => candidate.id === id);
  if (!plugin) throw notFound("plugin");
  return plugin;
}

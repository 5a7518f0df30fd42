import { invalid, Problem } from "@/lib/base/problem";
import { countOf } from "@/lib/db/store";
import { BUILT_IN_GRANTS } from "@/lib/plugins/definitions";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import { demand } from "@/lib/policy/rights";
import { lockSettings } from "@/lib/settings/settings.sql";
import { clearable, name } from "../fields";
import { operation } from "../operation";
import { connection, serverInput, withSettings } from "./input";
import { mcpServerView, viewMcpServer } from "./view";

/** It is the prefix of the server's tools too, so it keeps to what every provider takes. */
function pluginNameOf(typed: string | undefined): string {
  if (!typed) throw invalid("name", "Give it a name.");
  const slug = (
    typed
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  ).join("-");
  if (!/^[a-z]/.test(slug) || slug.length > MCP_LIMITS.nameChars) {
    throw invalid(
      "name",
      `A name starts with a letter from a to z, and has at most ${MCP_LIMITS.nameChars} characters.`,
    );
  }
  if (BUILT_IN_GRANTS.includes(slug)) throw invalid("name", `“${slug}” is built in. Choose another name.`);
  return slug;
}

export const createMcpServer = operation("admin", {
  method: "POST",
  changes: "plugin",
  path: "/mcp-servers",
  summary: "Add an MCP server as a plugin, and list its tools; nobody has its grant at first",
  successStatus: 201,
})
  .input(serverInput.extend({ connection, name: clearable(name).describe("If left out, that in the JSON.") }))
  .output(mcpServerView)
  .handler(async ({ context, input }) => {
    const { store, vault, actor } = context;
    const { readPasted } = await import("@/lib/plugins/mcp/paste");
    const pasted = readPasted(input.connection, input.name?.toLowerCase());
    const { transport } = pasted.endpoint;
    if (transport === "stdio") demand(actor, "hostServers", "connection");
    const name = pluginNameOf(input.name ?? pasted.name);
    const sealedEndpoint = vault.seal(JSON.stringify(withSettings(pasted.endpoint, input)));

    await lockSettings(store.sql, "alone");
    if ((await countOf(store.prisma.McpServer)) >= MCP_LIMITS.servers) {
      throw new Problem("limit-reached", `An instance has at most ${MCP_LIMITS.servers} MCP servers.`);
    }
    const { description = "", timeoutSeconds = MCP_LIMITS.defaultTimeoutSeconds } = input;
    await store.prisma.Plugin.create({
      name,
      enabled: true,
      server: (server) => server.create({ description, timeoutSeconds, transport, sealedEndpoint }),
    });
    return viewMcpServer(context, name);
  });

import { isDeepStrictEqual } from "node:util";
import { invalid } from "@/lib/base/problem";
import { demand } from "@/lib/policy/rights";
import { clearable } from "../fields";
import { operation } from "../operation";
import { pluginId } from "../plugins/view";
import { connection, serverInput, withSettings } from "./input";
import { mcpServerView, viewMcpServer } from "./view";

export const updateMcpServer = operation("admin", {
  method: "PATCH",
  changes: "plugin",
  path: "/mcp-servers/{id}",
  summary: "Change an MCP server, and list its tools again; what is left out is kept",
})
  .input(serverInput.extend({ id: pluginId, connection: clearable(connection) }))
  .output(mcpServerView)
  .handler(async ({ context, input }) => {
    const { store, vault, configuration, actor } = context;
    const { id, description, timeoutSeconds } = input;
    const before = await viewMcpServer(context, id);
    const stored = (await configuration.current(store.sql)).mcpServers.find(
      ({ name }) => name === id,
    )?.endpoint;
    const { readPasted } = await import("@/lib/plugins/mcp/paste");
    const entered = input.connection ? readPasted(input.connection, id).endpoint : stored;
    if (!entered) throw invalid("connection", "The stored connection is damaged. Enter it again.");
    const { transport } = entered;
    if (before.transport === "stdio" || transport === "stdio") demand(actor, "hostServers", "connection");

    const endpoint = withSettings(entered, input, stored);
    const reached = !isDeepStrictEqual(endpoint, stored) && {
      transport,
      sealedEndpoint: vault.seal(JSON.stringify(endpoint)),
      checkedAt: null,
      lastError: null,
    };
    await store.prisma.McpServer.where({ name: id })
      .updateAll({ description, timeoutSeconds, ...reached })
      .firstOrThrow();
    return viewMcpServer(context, id);
  });

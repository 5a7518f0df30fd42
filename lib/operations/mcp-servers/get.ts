import { z } from "zod";
import { operation } from "../operation";
import { pluginId } from "../plugins/view";
import { mcpServerView, viewMcpServer } from "./view";

export const getMcpServer = operation("admin", {
  method: "GET",
  path: "/mcp-servers/{id}",
  summary: "An MCP server and its tools; it is listed, enabled and removed as a plugin",
})
  .input(z.object({ id: pluginId }))
  .output(mcpServerView)
  .handler(({ context, input }) => viewMcpServer(context, input.id));

import { isObject } from "@/lib/base/objects";
import { Problem } from "@/lib/base/problem";
import type { McpServer, McpTool } from "@/lib/plugins/mcp/server";
import { lackOfPlugin } from "@/lib/policy/rights";
import type { PreparedCall, Tool, ToolContext } from "../tool";

/** The tools of the servers that are granted, from their stored lists: offering them connects to nothing. */
export function mcpTools({ configuration, actor, shared, run }: ToolContext): Tool[] {
  // An instance job is shared too, but only the instance owner has a say in it.
  if (shared && !run) return [];
  return configuration.mcpServers
    .filter(({ name }) => lackOfPlugin(actor, name) === null)
    .flatMap((server) =>
      server.tools.map((tool) => ({
        name: tool.name,
        description: tool.description,
        inputSchema: tool.inputSchema,
        prepare: (input: unknown, context: ToolContext) => prepare(server.name, tool, input ?? {}, context),
      })),
    );
}

function serverFor(name: string, { configuration, actor }: ToolContext): McpServer {
  const server = configuration.mcpServers.find((candidate) => candidate.name === name);
  if (!server) throw new Problem("not-found", `The ${name} server has been removed.`);
  const lack = lackOfPlugin(actor, name);
  if (lack) throw new Problem("forbidden", lack);
  return server;
}

function prepare(name: string, tool: McpTool, input: object, context: ToolContext): PreparedCall {
  const server = serverFor(name, context);
  if (!isObject(input)) {
    throw new Problem("invalid-input", "The input must be a JSON object.");
  }
  const missing = tool.inputSchema.required?.find((key) => !Object.hasOwn(input, key));
  if (missing) throw new Problem("invalid-input", `“${missing}” is required.`);
  return {
    summary: `Call ${tool.remoteName} on the ${name} server`,
    rule: "ask",
    reason: "Belfry cannot tell what an MCP tool does.",
    writes: !tool.readOnly,
    // A process that calls no server never loads the SDK.
    perform: async () => (await import("./call")).callTool(server, tool, input, context),
  };
}

import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Endpoint, McpTool } from "@/lib/plugins/mcp/server";
import { lackOf } from "@/lib/policy/rights";
import type { OperationContext } from "../operation";

export const mcpServerView = z.object({
  id: z.string().describe("Its name, which is also that of its plugin and its grant."),
  description: z.string(),
  enabled: z.boolean(),
  transport: z.enum(["stdio", "http"]),
  target: z.string().describe("Its address or command line, less whatever may be a key."),
  settingNames: z.array(z.string()).describe("Of its headers or variables. Their values are never shown."),
  timeoutSeconds: z.number(),
  tools: z.array(z.object({ name: z.string(), description: z.string(), readOnly: z.boolean() })),
  checkedAt: z.date().nullable().describe("The latest attempt to connect."),
  lastError: z.string().nullable().describe("Why that attempt failed."),
  grantedTo: z.array(z.object({ id: z.string(), name: z.string() })),
});

export type McpServerView = z.infer<typeof mcpServerView>;

function targetOf(endpoint: Endpoint | undefined, seesHost: boolean, { mask }: Configuration): string {
  if (!endpoint) return "Its stored connection is damaged. Enter it again.";
  if (endpoint.transport === "http") {
    const { origin, pathname, search } = new URL(endpoint.url);
    return mask(`${origin}${pathname}${search && "?…"}`);
  }
  if (!seesHost) return `${endpoint.command} …`;
  const words = [endpoint.command, ...endpoint.args].map(mask);
  return words.map((word) => (/^\S+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}

export async function viewMcpServer(
  { store, configuration, actor }: OperationContext,
  id: string,
): Promise<McpServerView> {
  const row = await store.prisma.McpServer.include("plugin").first({ name: id });
  if (!row) throw notFound("MCP server");
  const current = await configuration.current(store.sql);
  const endpoint = current.mcpServers.find(({ name }) => name === id)?.endpoint;
  return {
    ...row,
    id,
    enabled: row.plugin.enabled,
    target: targetOf(endpoint, lackOf(actor, "hostServers") === null, current),
    settingNames: Object.keys(endpoint?.transport === "http" ? endpoint.headers : (endpoint?.env ?? {})),
    tools: row.tools as unknown as McpTool[],
    grantedTo: [...new Set(current.owners.values())].filter(({ grants }) => grants.includes(id)),
  };
}

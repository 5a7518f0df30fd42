import { z } from "zod";
import { excerpt } from "@/lib/base/text";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { McpTool } from "@/lib/plugins/mcp/server";
import { safeToolNames } from "@/lib/plugins/mcp/tool-names";
import { portableSchema } from "@/lib/plugins/mcp/tool-schema";

const listedTool = z.object({
  name: z.string().min(1).max(1_000),
  description: z.string().catch(""),
  inputSchema: z.unknown().optional(),
  annotations: z.object({ readOnlyHint: z.boolean() }).catch({ readOnlyHint: false }),
  // Such a tool answers only through MCP's tasks, which Belfry does not use.
  execution: z
    .object({
      taskSupport: z
        .string()
        .refine((support) => support !== "required")
        .optional(),
    })
    .nullish(),
});

/** The usable tools in a server's list, as they are stored and offered. */
export function toolsOf(server: string, listed: unknown[]): McpTool[] {
  const usable = listed.flatMap((tool) => listedTool.safeParse(tool).data ?? []).slice(0, MCP_LIMITS.tools);
  const byName = new Map(usable.map((tool) => [tool.name, tool]));
  const names = safeToolNames(server, [...byName.keys()]);
  return [...byName.values()].map(({ name, description, inputSchema, annotations }) => ({
    name: names.get(name) ?? name,
    remoteName: name,
    description: excerpt(description.trim() || name, MCP_LIMITS.toolDescriptionChars),
    inputSchema: portableSchema(inputSchema),
    readOnly: annotations.readOnlyHint,
  }));
}

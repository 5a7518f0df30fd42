import type { Sql } from "@/lib/db/database";
import type { McpServer, McpTool } from "./server";

/** Both writes name the endpoint that was asked, so news of one that has since been replaced is dropped. */
export async function storeTools(sql: Sql, server: McpServer, tools: McpTool[]): Promise<void> {
  // Compared as text, since each write makes every process load its configuration again.
  await sql(
    `update mcp_servers set tools = $3::text::json
     where name = $1 and "sealedEndpoint" = $2 and tools::text <> $3::text`,
    [server.name, server.sealedEndpoint, JSON.stringify(tools)],
  );
}

/** How the latest attempt to connect went. */
export async function storeHealth(sql: Sql, server: McpServer, error: string | null): Promise<void> {
  await sql(
    `update mcp_servers set "lastError" = $3, "checkedAt" = now() where name = $1 and "sealedEndpoint" = $2`,
    [server.name, server.sealedEndpoint, error],
  );
}

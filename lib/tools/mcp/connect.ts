import { excerpt } from "@/lib/base/text";
import type { Sql } from "@/lib/db/database";
import type { McpServer, McpTool } from "@/lib/plugins/mcp/server";
import { storeHealth, storeTools } from "@/lib/plugins/mcp/servers.sql";
import { cleaned, type Mask } from "@/lib/secrets/mask";
import { Session } from "./session";

const LONGEST_ERROR = 1_000;
const CHANGES_SETTLE_MS = 300;

/** Where what is learnt of a server is stored. */
export interface Records {
  sql: Sql;
  mask: Mask;
}

/** Opens a session, and stores the server's tools and health. The error that it throws is fit to show. */
export async function connect(server: McpServer, records: Records): Promise<Session> {
  const session = new Session(server);
  const store = (tools: McpTool[]): Promise<void> =>
    storeTools(records.sql, server, cleanedTools(tools, records));
  try {
    await session.open();
    let refresh: NodeJS.Timeout | undefined;
    session.onToolsChanged = () => {
      refresh ??= setTimeout(() => {
        refresh = undefined;
        // The list that is stored still serves, until the next connection.
        session
          .listTools()
          .then(store)
          .catch(() => undefined);
      }, CHANGES_SETTLE_MS).unref();
    };
    await store(await session.listTools());
    await storeHealth(records.sql, server, null);
    return session;
  } catch (error) {
    const cause = excerpt(cleaned(session.explain(error), records), LONGEST_ERROR);
    await session.close();
    await storeHealth(records.sql, server, cause);
    throw new Error(cause, { cause: error });
  }
}

function cleanedTools(tools: McpTool[], records: Records): McpTool[] {
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? cleaned(value, records) : value;
  return tools.map((tool) => ({
    ...(JSON.parse(JSON.stringify(tool), clean) as McpTool),
    name: tool.name,
    remoteName: tool.remoteName,
  }));
}

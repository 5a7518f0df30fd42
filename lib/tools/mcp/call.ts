import { messageOf } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import type { McpServer, McpTool } from "@/lib/plugins/mcp/server";
import type { ToolContext, ToolResult } from "../tool";
import { textOf } from "./content";
import { isServersAnswer, isTimeout } from "./failure";
import { sessions } from "./pool";
import type { Session } from "./session";

/** Never throws. A failure says whether the call may have been made, so that the model does not guess. */
export async function callTool(
  server: McpServer,
  tool: McpTool,
  input: object,
  { ownerId, database, configuration, signal }: ToolContext,
): Promise<ToolResult> {
  async function call(session: Session): Promise<ToolResult> {
    try {
      const result = await session.call(tool.remoteName, input, server.timeoutSeconds, signal);
      return { text: textOf(result, configuration), failed: result.isError };
    } catch (error) {
      const cause = signal.aborted
        ? "The run was stopped."
        : isTimeout(error)
          ? `It was cancelled after ${counted(server.timeoutSeconds, "second")}.`
          : session.explain(error);
      const text = isServersAnswer(error)
        ? `The ${server.name} server refused the call: ${cause}`
        : `The ${server.name} server gave no result, so the call may or may not have taken effect. ${cause}`;
      return failure(text);
    }
  }
  const failure = (text: string): ToolResult => ({
    text: textOf({ content: [{ type: "text", text }] }, configuration),
    failed: true,
  });

  // Everyone is given what is stored of a server, so the caller's own secrets must not shape it.
  const records = { sql: database.sql, mask: configuration.maskForEveryone };
  const result = await sessions
    .withSession({ server, ownerId, records, stop: signal }, call)
    .catch((error: unknown) =>
      failure(
        `The ${server.name} server could not be reached, so the call was not made. ${messageOf(error)}`,
      ),
    );
  return { ...result, fromOutside: true };
}

import { os } from "@orpc/server";
import { z } from "zod";
import { operation, type CallContext, type OperationContext } from "../operation";
import { pluginId } from "../plugins/view";
import { mcpServerView, viewMcpServer, type McpServerView } from "./view";

async function tested(context: OperationContext, id: string): Promise<McpServerView> {
  const { sql } = context.store;
  const { mcpServers, mask } = await context.configuration.current(sql);
  const server = mcpServers.find(({ name }) => name === id);
  if (server) {
    const { connect } = await import("@/lib/tools/mcp/connect");
    // A failure is stored, and so shown in the view.
    await connect(server, { sql, mask }).then(
      (session) => session.close(),
      () => undefined,
    );
  }
  return viewMcpServer(context, id);
}

export const testMcpServer = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/mcp-servers/{id}/test",
  summary: "Connect to an MCP server and list its tools; a failure is in lastError",
})
  .input(z.object({ id: pluginId }))
  .output(mcpServerView)
  .handler(({ context, input }) => tested(context, input.id));

/** Goes around a save, and so outside its transaction, which must not wait for a server. */
export const thenTested = os.$context<CallContext>().use(async ({ context, next }, _input, output) => {
  const saved = (await next()).output as McpServerView;
  const { caller: actor } = context;
  if (!actor || saved.checkedAt) return output(saved);
  // The operation's own schema has had its turn, and would not drop the stored fields of this answer.
  return output(mcpServerView.parse(await tested({ ...context, actor }, saved.id)));
});

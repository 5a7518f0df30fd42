import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { Problem } from "@/lib/base/problem";
import type { Services } from "@/lib/operations/operation";
import { SCHEDULING_INSTRUCTIONS } from "@/lib/skills/built-in";
import { withJsonBody } from "./body";
import { bearerToken, callerOf, demandOwnOrigin } from "./caller";
import { problemFor, problemResponse } from "./problems";
import { TOOLS } from "./tools/catalogue";

const LISTED = TOOLS.map(({ name, description, inputSchema, effect }) => ({
  name,
  description,
  inputSchema: inputSchema as Tool["inputSchema"],
  annotations: {
    readOnlyHint: effect === "reads",
    destructiveHint: effect === "alters",
    openWorldHint: false,
  },
}));

/** Streamable HTTP with no sessions, so that any web process can answer any request. */
export async function answerMcp(services: Services, raw: Request): Promise<Response> {
  try {
    if (raw.headers.has("origin")) demandOwnOrigin(services, raw.headers);
    const caller = bearerToken(raw.headers) === undefined ? null : await callerOf(services, raw.headers);
    if (!caller) throw new Problem("unauthenticated", "Send a valid API token as “Authorization: Bearer …”.");
    // With no sessions, there is no stream to open and none to end.
    if (raw.method !== "POST") return new Response(null, { status: 405, headers: { allow: "POST" } });

    const request = await withJsonBody(raw);
    const server = serverFor(services, caller.id);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return await transport.handleRequest(request).finally(() => server.close());
  } catch (error) {
    return problemResponse(await problemFor(services, error));
  }
}

/** The SDK's lower level, since its higher one would derive schemas of its own and word the refusals itself. */
function serverFor(services: Services, actorId: string): Server {
  const server = new Server(
    { name: "belfry", title: "Belfry", version: "1" },
    { capabilities: { tools: {} }, instructions: SCHEDULING_INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: LISTED }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (!TOOLS.some(({ name }) => name === params.name)) {
      throw new McpError(ErrorCode.InvalidParams, `There is no tool ${params.name}.`);
    }
    const { text, failed } = await (
      await services.abilities()
    ).callTool(
      { actorId, via: "mcp", conversationId: null, shared: false, byModel: true },
      params.name,
      params.arguments,
    );
    return { content: [{ type: "text", text }], isError: failed };
  });
  return server;
}

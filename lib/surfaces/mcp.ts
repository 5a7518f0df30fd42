import {
  createMcpHandler,
  isLegacyRequest,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Tool,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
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

    return await serve(serverFor(services, caller.id), await withJsonBody(raw));
  } catch (error) {
    return problemResponse(await problemFor(services, error));
  }
}

async function serve(server: McpServer, request: Request): Promise<Response> {
  const parsedBody: unknown = await request.json();
  if (!(await isLegacyRequest(request, parsedBody))) {
    // The tools never change, so a subscription would only hold a connection open.
    return createMcpHandler(() => server, { maxSubscriptions: 0 }).fetch(request, { parsedBody });
  }
  // The handler would answer the revisions up to 2025 with an event stream, which a script cannot read as JSON.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}

/** The SDK's lower level, since its higher one would derive schemas of its own and word the refusals itself. */
function serverFor(services: Services, actorId: string): McpServer {
  const mcp = new McpServer(
    { name: "belfry", title: "Belfry", version: "1" },
    { instructions: SCHEDULING_INSTRUCTIONS },
  );
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler("tools/list", () => ({ tools: LISTED }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    if (!TOOLS.some(({ name }) => name === params.name)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${params.name}.`);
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
  return mcp;
}

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { packageRoot } from "@/lib/base/package-root";

const official = (file: string): string =>
  path.join(packageRoot(), "node_modules/@modelcontextprotocol", file);

export const EVERYTHING = official("server-everything/dist/index.js");
export const FILESYSTEM = official("server-filesystem/dist/index.js");
export const UNRULY = path.join(packageRoot(), "e2e/stand-ins/unruly-mcp-server.js");

/** The official server-everything over HTTP, behind a key. Its own listener would take every interface. */
export async function startEverything(key: string) {
  const everything = (await import(official("server-everything/dist/server/index.js"))) as {
    createServer: () => { server: McpServer; cleanup: () => void };
  };
  const sessions = new Map<string, NodeStreamableHTTPServerTransport>();
  /** The name of each tool that was called. */
  const calls: string[] = [];
  let requests = 0;

  async function openSession(): Promise<NodeStreamableHTTPServerTransport> {
    const id = randomUUID();
    const { server, cleanup } = everything.createServer();
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    transport.onclose = () => sessions.delete(id) && cleanup();
    sessions.set(id, transport);
    await server.connect(transport);
    return transport;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    requests++;
    if (request.headers.authorization !== `Bearer ${key}`) return response.writeHead(401).end();
    const body = request.method === "POST" ? await json(request) : undefined;
    const { method, params } = (body ?? {}) as { method?: string; params: { name: string } };
    if (method === "tools/call") calls.push(params.name);
    const id = request.headers["mcp-session-id"];
    const session = id ? sessions.get(String(id)) : await openSession();
    return session ? session.handleRequest(request, response, body) : response.writeHead(404).end();
  }

  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const forgetSessions = () => Promise.all([...sessions.values()].map((session) => session.close()));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    calls,
    requests: () => requests,
    openSessions: () => sessions.size,
    forgetSessions,
    async close() {
      server.close().closeAllConnections();
      await forgetSessions();
    },
  };
}

/** A server over HTTP that speaks only the revision of 2026. */
export async function startModernServer() {
  /** "hang" for each call of that tool, and "cancelled" as one is cancelled. */
  const calls: string[] = [];
  const answer = (text: string) => ({ content: [{ type: "text" as const, text }] });
  let grown = false;

  function build(): McpServer {
    const server = new McpServer({ name: "modern", version: "1" });
    // The SDK refuses a call that does not repeat this argument in a header.
    const inputSchema = z.object({ region: z.string().meta({ "x-mcp-header": "Region" }) });
    server.registerTool("locate", { inputSchema }, ({ region }) => answer(`In ${region}`));
    server.registerTool("count", {}, () => ({ content: [], structuredContent: 0 }));
    server.registerTool("hang", {}, async ({ mcpReq }) => {
      calls.push("hang");
      await once(mcpReq.signal, "abort");
      calls.push("cancelled");
      return answer("");
    });
    server.registerTool("grow", {}, () => {
      grown = true;
      handler.notify.toolsChanged();
      return answer("Grown");
    });
    if (grown) server.registerTool("new", {}, () => answer("New"));
    return server;
  }

  const handler = createMcpHandler(build, { legacy: "reject" });
  const handle = toNodeHandler(handler);
  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    calls,
    close: () => server.close().closeAllConnections(),
  };
}

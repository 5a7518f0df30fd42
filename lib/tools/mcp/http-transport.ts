import { type FetchLike, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Agent, fetch, type RequestInit } from "undici";
import { HTTP_1 } from "@/lib/network/dispatcher";
import { basicAuth } from "@/lib/network/exchange";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { HttpEndpoint } from "@/lib/plugins/mcp/server";

// Admins set servers, so they may be on a private address. A call's own time limit is the only one.
const dispatcher = new Agent({
  ...HTTP_1,
  headersTimeout: 0,
  bodyTimeout: 0,
  maxResponseSize: MCP_LIMITS.messageBytes,
});

const boundedFetch = ((url: string | URL, init?: RequestInit) =>
  fetch(url, { ...init, dispatcher })) as unknown as FetchLike;

/** The SDK follows redirects only within the origin, so the headers reach no other host. */
export function httpTransport(endpoint: HttpEndpoint): StreamableHTTPClientTransport {
  const url = new URL(endpoint.url);
  const headers = new Headers(basicAuth(url));
  for (const [name, value] of Object.entries(endpoint.headers)) headers.set(name, value);
  url.username = url.password = "";
  return new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: boundedFetch });
}

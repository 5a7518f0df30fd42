import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "@/lib/base/problem";

const NOT_MCP = "Its answer is not MCP. Check the address.";
const NEEDS_KEY = "Check its key, which usually goes in an Authorization header.";
const WRONG_PATH = "Use its streamable HTTP address, which often ends in /mcp.";
const ADVICE: Record<number, string> = { 401: NEEDS_KEY, 403: NEEDS_KEY, 404: WRONG_PATH, 405: WRONG_PATH };

function hasCode(error: unknown, code: number): boolean {
  return error instanceof McpError && error.code === code;
}

export function isTimeout(error: unknown): boolean {
  return hasCode(error, ErrorCode.RequestTimeout);
}

/** The server itself refused a request, so the connection is sound and the outcome is known. */
export function isServersAnswer(error: unknown): boolean {
  return error instanceof McpError && !isTimeout(error) && !hasCode(error, ErrorCode.ConnectionClosed);
}

export function causeOf(error: unknown): string {
  if (isTimeout(error)) return "It did not answer in time.";
  if (error instanceof StreamableHTTPError) {
    const { code = -1, message } = error;
    if (code < 0) return NOT_MCP;
    return `It answered HTTP ${code}. ${ADVICE[code] ?? message.replace(/^.*?endpoint: /, "")}`.trim();
  }
  if (error instanceof SyntaxError || (error instanceof Error && error.name.endsWith("ZodError")))
    return NOT_MCP;
  // "fetch failed" says nothing: the reason is its cause.
  const message = messageOf(error instanceof TypeError && error.cause ? error.cause : error);
  return message.replace(/^(MCP error -?\d+: )+/, "").replace(/(?<![.!?])$/, ".");
}

import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { messageOf } from "@/lib/base/problem";

const NOT_MCP = "Its answer is not MCP. Check the address.";
const NEEDS_KEY = "Check its key, which usually goes in an Authorization header.";
const WRONG_PATH = "Use its streamable HTTP address, which often ends in /mcp.";
const ADVICE: Record<number, string> = { 401: NEEDS_KEY, 403: NEEDS_KEY, 404: WRONG_PATH, 405: WRONG_PATH };

function hasCode(error: unknown, code: SdkErrorCode): boolean {
  return error instanceof SdkError && error.code === code;
}

export function isTimeout(error: unknown): boolean {
  return hasCode(error, SdkErrorCode.RequestTimeout);
}

/** The server itself refused a request, so the connection is sound and the outcome is known. */
export function isServersAnswer(error: unknown): boolean {
  return error instanceof ProtocolError;
}

/** The ways in which a server that speaks only a revision from 2026 on may answer `initialize`. */
export function refusesHandshake(error: unknown): boolean {
  return isServersAnswer(error) || (error instanceof SdkHttpError && [400, 404].includes(error.status));
}

function isMalformed(error: unknown): boolean {
  return (
    hasCode(error, SdkErrorCode.ClientHttpUnexpectedContent) ||
    error instanceof SyntaxError ||
    (error instanceof Error && error.name.endsWith("ZodError"))
  );
}

export function causeOf(error: unknown): string {
  if (isTimeout(error)) return "It did not answer in time.";
  if (isMalformed(error)) return NOT_MCP;
  if (hasCode(error, SdkErrorCode.UnsupportedResultType)) return "It asked for another round of input.";
  if (error instanceof InsufficientScopeError) return `It answered HTTP 403. ${NEEDS_KEY}`;
  if (error instanceof SdkHttpError) {
    const said = error.message.replace(/^.*?endpoint: | \(redirectPolicy: .*\)$/g, "");
    return `It answered HTTP ${error.status}. ${ADVICE[error.status] ?? said}`.trim();
  }
  // "fetch failed" says nothing: the reason is its cause.
  const message = messageOf(error instanceof TypeError && error.cause ? error.cause : error);
  return message.replace(/^(MCP error -?\d+: )+/, "").replace(/(?<![.!?])$/, ".");
}

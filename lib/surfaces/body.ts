import { isUtf8 } from "node:buffer";
import { refuseHugeJson } from "@/lib/base/json-size";
import { LIMITS } from "@/lib/base/limits";
import { isObject } from "@/lib/base/objects";
import { messageOf, Problem } from "@/lib/base/problem";

/** The request with its body read, bounded and known to be a JSON object, whatever content type it claimed. */
export async function withJsonBody(request: Request, mostBytes?: number): Promise<Request> {
  if (request.method === "GET" || request.method === "HEAD") return request;
  const body = (await readBounded(request, mostBytes)).trim() || "{}";
  refuseHugeJson(body);
  let parsed: unknown;
  try {
    parsed = JSON.parse(body);
  } catch (error) {
    // The parser quotes the text around the fault, which may be a key.
    const position = /position \d+/.exec(messageOf(error));
    throw new Problem("invalid-input", `The body is not valid JSON${position ? ` at ${position[0]}` : ""}.`);
  }
  if (!isObject(parsed)) {
    throw new Problem("invalid-input", "The body must be a JSON object.");
  }
  const headers = new Headers(request.headers);
  headers.set("content-type", "application/json");
  headers.delete("content-length");
  headers.delete("content-disposition");
  return new Request(request.url, { method: request.method, headers, body });
}

export async function readBounded(request: Request, mostBytes: number = LIMITS.bodyBytes): Promise<string> {
  const tooLarge = (): Problem =>
    new Problem(
      "too-large",
      `A request body has at most ${mostBytes / 2 ** 20} MB (${mostBytes.toLocaleString("en")} bytes).`,
    );
  if (Number(request.headers.get("content-length")) > mostBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge();
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new Problem("invalid-input", "The body is not UTF-8. Send it in that encoding.");
  return new TextDecoder().decode(bytes);
}

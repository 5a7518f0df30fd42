import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { parseJson } from "@/lib/base/objects";
import { invalid } from "@/lib/base/problem";
import { statusInWords } from "@/lib/network/status";
import { download, type Download } from "@/lib/web/download";
import { isWebFailure } from "@/lib/web/failure";
import { read } from "@/lib/web/reader";
import type { ReaderClient } from "@/lib/web/reader-places";
import { defineTool } from "../define";
import { address, PART_CHARS, webCall } from "./web-call";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] as const;

// With these a request could reach another site on the same server, or make a GET act as another method.
const RESERVED_HEADER =
  /^(host|connection|upgrade|expect|te|keep-alive|transfer-encoding|content-length|accept-encoding|proxy-.*|x-(http-)?method(-override)?)$/;

const SHOWN_HEADERS = ["content-type", "location", "link", "retry-after", "etag", "last-modified"];

export const httpRequest = defineTool(
  {
    name: "HttpRequest",
    description:
      "Makes an HTTP request, such as to an API, and gives the status and the body as they come. " +
      "Write {{NAME}} in the address, a header or the body to use the secret of that name.",
    purpose: "Make an HTTP request",
    rule: "ask",
    except: "A GET is treated like reading a page",
  },
  {
    url: address,
    method: z
      .preprocess(
        (method) => (typeof method === "string" ? method.trim().toUpperCase() : method),
        z.enum(METHODS),
      )
      .optional()
      .describe("GET unless given."),
    headers: z.record(z.string(), z.coerce.string().max(LIMITS.addressChars)).optional(),
    body: z
      .preprocess(
        (body) => (typeof body === "string" ? body : JSON.stringify(body)),
        z.string().max(LIMITS.bodyBytes),
      )
      .optional()
      .describe("Text. JSON is sent as JSON unless a Content-Type header says otherwise."),
  },
  ({ url, method = "GET", headers = {}, body }, context) => {
    if (body !== undefined && (method === "GET" || method === "HEAD"))
      throw invalid("body", `A ${method} request has no body.`);
    const type =
      body === undefined
        ? {}
        : {
            "content-type":
              typeof parseJson(body) === "object" ? "application/json" : "text/plain; charset=utf-8",
          };
    const template = {
      url,
      method,
      body,
      headers: { ...type, ...checked(headers) } as Record<string, string>,
    };
    return webCall(method, template, context, async (request, connection, conceal) => {
      const answer = await download(request, connection);
      const text = conceal(await bodyOf(answer, connection));
      const lines = [
        statusInWords(answer.status),
        ...SHOWN_HEADERS.flatMap((name) => (answer.headers[name] ? `${name}: ${answer.headers[name]}` : [])),
        text && `\n${text.slice(0, PART_CHARS).toWellFormed()}`,
        text.length > PART_CHARS && `\n[… cut: ${text.length - PART_CHARS} more characters]`,
      ];
      return { text: lines.filter(Boolean).join("\n"), failed: answer.status >= 400 };
    });
  },
);

function checked(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([written, value]) => {
      const name = written.trim().toLowerCase();
      if (RESERVED_HEADER.test(name))
        throw invalid("headers", `The ${name} header cannot be set. Leave it out.`);
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~\x80-\xff]/.test(value.trim())) {
        throw invalid("headers", `The header “${written}” holds a character that no header can.`);
      }
      return [name, value.trim()];
    }),
  );
}

/** The request has been made by now, so a body that cannot be shown must not hide its status. */
async function bodyOf({ bytes, contentType }: Download, client: ReaderClient): Promise<string> {
  if (bytes.length === 0) return "";
  try {
    return await read("text", { bytes, contentType }, client);
  } catch (error) {
    if (isWebFailure(error)) return `[${bytes.length} bytes. ${error.message}]`;
    throw error;
  }
}

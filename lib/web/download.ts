import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { LIMITS } from "@/lib/base/limits";
import { statusInWords } from "@/lib/network/status";
import { withoutCredentials } from "./address";
import { WebFailure } from "./failure";
import { send, type Connection, type WebRequest } from "./request";

const DECOMPRESSORS = new Map([
  ["gzip", promisify(unzip)],
  ["x-gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

/** Something fetched, as the readers take it. */
export interface Fetched {
  /** After redirects. */
  url: string;
  contentType: string;
  bytes: Uint8Array;
}

export interface Download extends Fetched {
  status: number;
  headers: Record<string, string>;
}

/** A whole answer, whatever its status. */
export async function download(request: WebRequest, connection: Connection): Promise<Download> {
  const { url, status, headers, body, complete, tooLarge } = await send(
    request,
    connection,
    LIMITS.fetchedBytes,
  );
  if (tooLarge) throw tooLargeFailure();
  if (!complete)
    throw new WebFailure("unreachable", `The answer from ${url.host} broke off, or took too long.`);
  const bytes = await decompressed(body, headers["content-encoding"] ?? "");
  return { url: withoutCredentials(url), contentType: headers["content-type"] ?? "", bytes, status, headers };
}

/** Only a success, so that an error page is never taken for the content. */
export async function fetchContent(request: WebRequest, connection: Connection): Promise<Fetched> {
  const { url, status, contentType, bytes } = await download(request, connection);
  if (status < 300) return { url, contentType, bytes };
  throw new WebFailure("unreachable", `${new URL(url).host} answered ${statusInWords(status)}.`);
}

async function decompressed(body: Buffer, encoding: string): Promise<Buffer> {
  const decompress = DECOMPRESSORS.get(encoding.trim().toLowerCase());
  if (!decompress || body.length === 0) return body;
  try {
    return await decompress(body, { maxOutputLength: LIMITS.fetchedBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeFailure();
    throw new WebFailure("unreadable", `The answer claims to be ${encoding}, and cannot be unpacked.`);
  }
}

function tooLargeFailure(): WebFailure {
  return new WebFailure(
    "refused",
    `The answer is larger than the limit of ${LIMITS.fetchedBytes / 2 ** 20} MB.`,
  );
}

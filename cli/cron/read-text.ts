import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "@/lib/base/limits";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8",
};

/** `-` is standard input. */
export async function readText(file: string): Promise<string> {
  try {
    const bytes = await buffer(bounded(file === "-" ? process.stdin : createReadStream(file)));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file === "-" ? "standard input" : file}: ${CAUSES[code] ?? message}.`, {
      cause,
    });
  }
}

async function* bounded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > LIMITS.importBytes) throw new Error("it is over the limit of 20 MB");
    yield chunk;
  }
}

import { decodeBuffer } from "encoding-sniffer";
import type { Fetched } from "../download";
import { WebFailure } from "../failure";

/** As a browser decodes it: by its byte order mark, its header or its own declaration. With none it is UTF-8. */
export function textOf({ bytes, contentType }: Pick<Fetched, "bytes" | "contentType">): string {
  const text = decodeBuffer(Buffer.from(bytes), {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1],
    // Pages often declare it later than they should.
    maxBytes: /html/i.test(contentType) ? 65_536 : undefined,
    defaultEncoding: "utf-8",
  });
  if (
    /^(image\/(?!svg)|audio\/|video\/|application\/(pdf|zip))/i.test(contentType) ||
    text.slice(0, 512).includes("\0")
  ) {
    throw new WebFailure("unreadable", `It is not text (${contentType || "its type is not given"}).`);
  }
  return text;
}

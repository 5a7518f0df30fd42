import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { counted, cutVisibly } from "@/lib/base/text";
import { cleaned, type Mask } from "@/lib/secrets/mask";

const LONGEST_RESULT = 30_000;

function described(what: string, mimeType: string | undefined, base64: string): string {
  const size = counted(Buffer.byteLength(base64, "base64"), "byte");
  return `[${what} (${mimeType ?? "unknown type"}, ${size}), which cannot be shown]`;
}

function textOfBlock(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
      return described("An image", block.mimeType, block.data);
    case "audio":
      return described("A recording", block.mimeType, block.data);
    case "resource_link":
      return `[A link to ${block.name}: ${block.uri}]`;
    case "resource": {
      const { resource } = block;
      return "text" in resource
        ? `[${resource.uri}]\n${resource.text}`
        : described(`The file ${resource.uri}`, resource.mimeType, resource.blob);
    }
  }
}

/** A result as bounded text. It is masked first, so that the cut leaves no half of a secret. */
export function textOf({ content, structuredContent }: CallToolResult, masks: { mask: Mask }): string {
  const parts = content.map(textOfBlock);
  // A server that sends both sends the same thing twice.
  if (structuredContent !== undefined && !content.some(({ type }) => type === "text")) {
    parts.push(JSON.stringify(structuredContent));
  }
  return cutVisibly(cleaned(parts.join("\n"), masks), LONGEST_RESULT) || "The tool gave no output.";
}

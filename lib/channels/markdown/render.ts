import type { Content, Part } from "../kind";
import type { Dialect } from "./dialect";

/** The parser is loaded by the first message that needs it. */
export async function renderAs(dialect: Dialect, content: Content): Promise<Part[]> {
  const { splitMarkdown } = await import("./split");
  return splitMarkdown(content, dialect);
}

import MarkdownIt, { type Token } from "markdown-it";
import type { Nodes, Parent, PhrasingContent, Root, RootContent } from "mdast";

// At this depth the parser drops what is inside.
const DEEPEST = 24;

// markdown-it takes time in proportion to the text. remark's parser needs seconds for 4,000 hostile characters.
// With references off, a log line such as “[ERROR]: failed” is shown, and not taken for a link's definition.
const parser = new MarkdownIt({ linkify: true, maxNesting: DEEPEST }).disable("reference");
// Addresses stay as they were written. Which of them become links is decided when they are rendered.
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (url) => url;

const CONTAINERS: Record<string, Nodes["type"]> = {
  paragraph: "paragraph",
  blockquote: "blockquote",
  bullet_list: "list",
  list_item: "listItem",
  tr: "tableRow",
  th: "tableCell",
  td: "tableCell",
  strong: "strong",
  em: "emphasis",
  s: "delete",
};

/** Raw HTML stays text. Blocks know the line that they end on. */
export function parseMarkdown(text: string): Root {
  const root: Root = { type: "root", children: [] };
  const tokens = parser.parse(text, {});
  if (tokens.some(({ level }) => level >= DEEPEST - 1)) {
    return { ...root, children: [{ type: "paragraph", children: [{ type: "text", value: text }] }] };
  }
  build(root, tokens, linesOf(text));
  return root;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function build(root: Parent, tokens: Token[], lines: string[]): void {
  const open: Parent[] = [root];
  const openers: Token[] = [];
  for (const token of tokens) {
    const parent = open.at(-1) as Parent;
    if (token.nesting === -1) {
      const opener = openers.pop();
      if (token.type === "tr_close") fitRow(parent, lines[opener?.map?.[0] ?? -1] ?? "");
      if (token.type === "list_item_close") markTask(parent);
      open.pop();
    } else if (token.type === "inline") build(parent, token.children ?? [], lines);
    else {
      // A table's head and body are no nodes, and emphasis may nest without end.
      const node = token.nesting === 0 ? leafOf(token) : open.length > DEEPEST ? null : containerOf(token);
      if (node && token.map) {
        node.position = {
          start: { line: token.map[0] + 1, column: 1 },
          end: { line: token.map[1], column: 1 },
        };
      }
      if (node) parent.children.push(node);
      if (token.nesting === 0) continue;
      open.push((node as Parent | null) ?? parent);
      openers.push(token);
    }
  }
}

function containerOf(token: Token): RootContent | null {
  const name = token.type.replace(/_open$/, "");
  if (name === "link") return { type: "link", url: String(token.attrGet("href")), children: [] };
  if (name === "heading") return { type: "heading", depth: Number(token.tag[1]) as 1, children: [] };
  if (name === "table") return { type: "table", children: [] };
  if (name === "ordered_list") {
    return { type: "list", ordered: true, start: Number(token.attrGet("start") ?? 1), children: [] };
  }
  return CONTAINERS[name] ? ({ type: CONTAINERS[name], children: [] } as RootContent) : null;
}

function leafOf(token: Token): RootContent {
  const { type, content } = token;
  if (type === "fence" || type === "code_block") {
    return { type: "code", lang: token.info.trim().split(" ", 1)[0], value: content.replace(/\n$/, "") };
  }
  if (type === "code_inline") return { type: "inlineCode", value: content };
  if (type === "image") return { type: "image", url: String(token.attrGet("src")), alt: content };
  if (type === "hr") return { type: "thematicBreak" };
  // A check's lines are lines.
  return type.endsWith("break") ? { type: "break" } : { type: "text", value: content };
}

/** Markdown pads a short row, and drops the end of a long one, which one stray bar is enough to cause. */
function fitRow({ children: cells }: Parent, line: string): void {
  const written = line.replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  const extra = written.slice(cells.length).filter((cell) => cell.trim() !== "");
  const value = extra.map((cell) => ` | ${cell.trim()}`).join("");
  if (value) (cells.at(-1) as Parent).children.push({ type: "text", value });
  cells.length = Math.min(cells.length, written.length);
}

function markTask(item: Parent): void {
  const [block] = item.children;
  const first: PhrasingContent | undefined = block?.type === "paragraph" ? block.children[0] : undefined;
  if (first?.type !== "text") return;
  first.value = first.value.replace(/^\[ \] /, "☐ ").replace(/^\[x\] /i, "☑ ");
}

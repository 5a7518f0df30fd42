import type { Nodes, Parent, Table } from "mdast";
import type { Content, Part } from "../kind";
import { escapeHtml, PLAIN } from "../markdown/dialect";
import { flatten } from "../markdown/flatten";
import { linkableUrl } from "../markdown/links";
import { parseMarkdown } from "../markdown/parse";
import { write } from "../markdown/split";

const TAGS: Partial<Record<Nodes["type"], string>> = {
  paragraph: "p",
  strong: "strong",
  emphasis: "em",
  delete: "del",
};

// Mail programs drop style sheets.
const STYLES = {
  body: "font:15px/1.5 system-ui,sans-serif;max-width:44em",
  pre: "padding:10px;border:1px solid #8884;border-radius:6px;white-space:pre-wrap",
  quote: "margin:1em 0;padding-left:1em;border-left:3px solid #8886",
  cell: "padding:4px 10px;text-align:left;border:1px solid #8886",
};

/** The title is the subject, so the body leaves it out. */
export function renderEmail({ text }: Content): Part {
  const tree = parseMarkdown(text);
  const markup = `<div style="${STYLES.body}">${inner(tree)}</div>`;
  return { index: 0, markup, plain: write(flatten(null, tree, 0), PLAIN), mentions: [] };
}

function inner({ children }: Parent): string {
  return children.map(html).join("");
}

function html(node: Nodes): string {
  switch (node.type) {
    case "heading":
      return `<h${node.depth}>${inner(node)}</h${node.depth}>`;
    case "blockquote":
      return `<blockquote style="${STYLES.quote}">${inner(node)}</blockquote>`;
    case "list":
      return node.ordered ? `<ol start="${node.start ?? 1}">${inner(node)}</ol>` : `<ul>${inner(node)}</ul>`;
    case "listItem": {
      const blocks = node.children.map((child, at) =>
        at === 0 && child.type === "paragraph" ? inner(child) : html(child),
      );
      return `<li>${blocks.join("")}</li>`;
    }
    case "code":
      return `<pre style="${STYLES.pre}">${escapeHtml(node.value)}</pre>`;
    case "inlineCode":
      return `<code>${escapeHtml(node.value)}</code>`;
    case "table":
      return table(node);
    case "link":
      return link(node.url, inner(node));
    // Loading an image would tell its server that the mail was read, and whatever its address holds.
    case "image":
      return link(node.url, escapeHtml(node.alt ?? ""));
    case "break":
      return "<br>";
    case "thematicBreak":
      return "<hr>";
    default: {
      if ("value" in node) return escapeHtml(node.value).replaceAll("\n", "<br>");
      const tag = TAGS[node.type] ?? "div";
      return "children" in node ? `<${tag}>${inner(node)}</${tag}>` : "";
    }
  }
}

function link(address: string, label: string): string {
  const url = linkableUrl(address);
  const shown = escapeHtml(address);
  if (url) return `<a href="${escapeHtml(url)}">${label || shown}</a>`;
  return label === shown || !shown ? label : `${label} (${shown})`;
}

function table({ children: rows }: Table): string {
  const written = rows.map((row, rowIndex) => {
    const tag = rowIndex === 0 ? "th" : "td";
    const cells = row.children.map((cell) => `<${tag} style="${STYLES.cell}">${inner(cell)}</${tag}>`);
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<table style="border-collapse:collapse">${written.join("")}</table>`;
}

import type { List, Nodes, Parent, Root, Table } from "mdast";
import { Atoms } from "./atoms";
import type { Atom, Mark } from "./dialect";
import { linkableUrl } from "./links";
import { alignedTable, labelOf } from "./table";

const DEEPEST_INDENT = 6;

const SPANS = { strong: "bold", emphasis: "italic", delete: "strike", heading: "bold" } as const;

/** A tree as the marked words that chat platforms can show: they have no headings, lists or tables. */
export function flatten(title: string | null, tree: Root, fixedLines: number): Atom[] {
  const atoms = new Atoms();
  let depth = 0;

  function visit(node: Nodes, marks: Mark[]): void {
    if (node.position) atoms.fixed = node.position.end.line <= fixedLines;
    switch (node.type) {
      case "root":
        return blocks(node, marks, 2);
      case "blockquote":
        return blocks(node, depth > 0 ? marks : within(marks, { type: "quote" }), 2);
      case "list":
        return list(node, marks);
      case "table":
        return table(node, marks);
      case "code":
        return code(node.value, /^[\w+#-]{1,20}$/.test(node.lang ?? "") ? (node.lang as string) : "");
      case "thematicBreak":
        return atoms.add("———", marks);
      case "break":
        return atoms.breakLines(1);
      case "strong":
      case "emphasis":
      case "delete":
      case "heading":
        return inline(node, within(marks, { type: SPANS[node.type] }));
      case "inlineCode":
        // No chat platform but Telegram can show a backtick within code.
        return atoms.addWords(node.value, node.value.includes("`") ? marks : within(marks, { type: "code" }));
      case "link":
        return link(node.url, node, marks);
      case "image":
        return link(
          node.url,
          { type: "link", children: [{ type: "text", value: node.alt || node.url }] },
          marks,
        );
      default:
        if ("value" in node) atoms.addWords(node.value, marks);
        else if ("children" in node) inline(node, marks);
    }
  }

  function inline({ children }: Parent, marks: Mark[]): void {
    for (const child of children) visit(child, marks);
  }

  function blocks({ children }: Parent, marks: Mark[], lines: 1 | 2): void {
    children.forEach((child, index) => {
      if (index > 0) atoms.breakLines(lines);
      visit(child, marks);
    });
  }

  function code(text: string, language: string): void {
    atoms.breakLines(1);
    atoms.addLines(text, [{ type: "block", language }]);
  }

  function list({ ordered, start, children }: List, marks: Mark[]): void {
    const indent = "   ".repeat(Math.min(depth++, DEEPEST_INDENT));
    children.forEach((item, index) => {
      atoms.breakLines(1);
      atoms.add(`${indent}${ordered ? `${(start ?? 1) + index}.` : "•"}`, marks);
      atoms.addWords(" ", marks);
      blocks(item, marks, 1);
    });
    depth--;
  }

  function table(node: Table, marks: Mark[]): void {
    const aligned = alignedTable(node);
    if (aligned) return code(aligned, "");
    node.children.forEach((row, rowIndex) => {
      atoms.breakLines(1);
      const rowMarks = rowIndex === 0 ? within(marks, { type: "bold" }) : marks;
      row.children.forEach((cell, index) => {
        if (index > 0) atoms.addWords(" | ", rowMarks);
        inline(cell, rowMarks);
      });
    });
  }

  function link(address: string, node: Parent, marks: Mark[]): void {
    const label = labelOf(node).trim();
    const bare = label === "" || [label, `http://${label}`, `mailto:${label}`].includes(address);
    const url = marks.some(({ type }) => type === "link") ? null : linkableUrl(address);
    const linked: Mark[] = url ? [...marks, { type: "link", url, bare }] : marks;
    if (bare) return atoms.addWords(label || address, linked);
    inline(node, linked);
    if (!url && address) atoms.addWords(` (${address})`, marks);
  }

  atoms.addWords(title ?? "", [{ type: "bold" }]);
  atoms.breakLines(2);
  visit(tree, []);
  return atoms.list;
}

function within(marks: Mark[], mark: Mark): Mark[] {
  return marks.some(({ type }) => type === mark.type) ? marks : [...marks, mark];
}

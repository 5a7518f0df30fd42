import type { Nodes, Parent, Table } from "mdast";

// Wider than this, fixed-width rows wrap on a phone and are harder to read than plain lines.
const WIDEST_ALIGNED = 60;

export function labelOf(node: Nodes | Parent): string {
  if ("children" in node) return node.children.map(labelOf).join("");
  return "value" in node ? node.value : "alt" in node ? (node.alt ?? "") : "";
}

function hasLink(node: Nodes): boolean {
  return "url" in node || ("children" in node && node.children.some(hasLink));
}

/** The table in columns of fixed width; null if it is too wide for that, or would lose its links. */
export function alignedTable(table: Table): string | null {
  if (hasLink(table)) return null;
  const rows = table.children.map((row) => row.children.map(labelOf));
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 1, cell.length)));
  if (widths.reduce((sum, width) => sum + width + 2, -2) > WIDEST_ALIGNED) return null;

  const pad = (cell: string, at: number): string => cell.padEnd(widths[at] ?? 0);
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

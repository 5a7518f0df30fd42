import stringWidth from "string-width";
import { oneLine, plain } from "./plain";

function padded(text: string, width: number): string {
  return text + " ".repeat(width - stringWidth(text));
}

/** One line a row, with no rules, so that grep and awk can read it too. */
export function printTable(headings: string[], rows: string[][]): void {
  const lines = [headings, ...rows.map((row) => row.map((cell) => oneLine(cell)))];
  const widths = headings.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column] ?? "")), 0),
  );
  const text = lines.map((line) => line.map((cell, column) => padded(cell, widths[column] ?? 0)).join("  "));
  console.log(text.map((line) => line.trimEnd()).join("\n"));
}

/** A fact with nothing to say is left out. */
export function printFacts(facts: Record<string, string | false | null | undefined>): void {
  const told = Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]));
  const width = Math.max(...told.map(([label]) => label.length)) + 2;
  for (const [label, text] of told) {
    console.log(
      label.padEnd(width) +
        plain(text)
          .trimEnd()
          .replaceAll("\n", `\n${" ".repeat(width)}`),
    );
  }
}

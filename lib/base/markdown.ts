const MARK = /[\\`*[\]<~|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&(?=#?\w+;)/gu;

const STARTS_A_BLOCK = /^[#>+=-]|(?<=^\d{1,9})[.)]/;

/** Keeps someone's text from being read as Markdown, on one line. */
export function literal(text: string): string {
  return escaped(text.replace(/\s+/g, " "));
}

/** The same, keeping its lines and paragraphs. */
export function literalLines(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map(escaped)
    .join("\n");
}

function escaped(line: string): string {
  return line.trim().replace(MARK, "\\$&").replace(STARTS_A_BLOCK, "\\$&").replace(/\S+/g, unlinkedIfEscaped);
}

/** A bare address is read whole, backslashes and all, so one that needs any must not be taken for a link. */
function unlinkedIfEscaped(word: string): string {
  const lastEscape = word.lastIndexOf("\\");
  return word.replaceAll("://", (joint, at: number) => (at < lastEscape ? `\\${joint}` : joint));
}

/** Lines of someone's text, in a fence that none of them can close. */
export function fenced(language: string, lines: string[]): string {
  const text = lines.join("\n");
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

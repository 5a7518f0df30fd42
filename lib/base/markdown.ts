/** Keeps someone's text from being read as Markdown. */
export function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*[\]<>~|]|\b_|_\b|&(?=#?\w+;)/g, "\\$&");
}

/** The same, keeping its lines and paragraphs. */
export function literalLines(text: string): string {
  return text.split("\n").map(literal).join("\n");
}

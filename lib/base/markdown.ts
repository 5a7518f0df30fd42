/** Keeps someone's text from being read as Markdown. */
export function literal(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*[\]<>~|]|\b_|_\b|&(?=#?\w+;)/g, "\\$&");
}

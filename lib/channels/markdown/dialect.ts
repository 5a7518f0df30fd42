export type Mark =
  | { type: "bold" | "italic" | "strike" | "code" | "quote" }
  | { type: "block"; language: string }
  /** `bare`: its text is its address. */
  | { type: "link"; url: string; bare: boolean };

/** The least that a message is cut into: a word, a line of code, or a piece of a very long one. */
export interface Atom {
  /** The white space before it, which is dropped where a part begins. */
  gap: string;
  text: string;
  /** Outermost first. Atoms within one span share the very same mark. */
  marks: Mark[];
  /** A person wrote it beforehand, so it may ping. */
  fixed: boolean;
}

/** How one platform writes formatted text, and how much of it a message holds. */
export interface Dialect {
  limit: number;
  sizeOf(markup: string): number;
  /** How many marks may be opened in one message. */
  mostMarks?: number;
  /** What begins each further line of a quote. */
  quotePrefix: string;
  around(mark: Mark): [open: string, close: string];
  write(atom: Atom): string;
  /** The mentions in fixed text, where the platform wants them listed. */
  mentions?: RegExp;
}

export function isCode({ marks }: Atom): boolean {
  return marks.some(({ type }) => type === "code" || type === "block");
}

export function isAddress({ marks }: Atom): boolean {
  return marks.some((mark) => mark.type === "link" && mark.bare);
}

/** A zero-width space between backticks keeps them from ending the code that they stand in. */
export function withoutFences(code: string): string {
  return code.replace(/`(?=`)/g, "`\u200b");
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export const PLAIN: Dialect = {
  limit: Infinity,
  sizeOf: (markup) => markup.length,
  quotePrefix: "> ",
  around(mark) {
    if (mark.type === "quote") return ["> ", ""];
    return ["", mark.type === "link" && !mark.bare ? ` (${mark.url})` : ""];
  },
  write: ({ text }) => text,
};

import type { Atom, Mark } from "./dialect";

// Small enough that the widest escaping of an atom, within all its marks, fits the smallest message.
const LONGEST_ATOM = 100;

const graphemes = new Intl.Segmenter();

/** Gathers atoms in reading order. */
export class Atoms {
  readonly list: Atom[] = [];
  fixed = false;
  private gap = "";

  /** The next atom starts a line, or with two a paragraph. */
  breakLines(count: 1 | 2): void {
    if (this.gap !== "\n\n") this.gap = "\n".repeat(count);
  }

  addWords(text: string, marks: Mark[]): void {
    for (const [, space, word] of text.matchAll(/([ \t\r\n]+)|([^ \t\r\n]+)/g)) {
      if (word) this.add(word, marks);
      else this.gap += space?.replaceAll("\r", "");
    }
  }

  /** Keeps each line's spaces, wherever the message is cut. */
  addLines(text: string, marks: Mark[]): void {
    text.split(/\r?\n/).forEach((line, index) => {
      if (index > 0) this.gap = "\n";
      this.add(line, marks);
    });
  }

  add(text: string, marks: Mark[]): void {
    let from = 0;
    do {
      const to = from + lengthOfPiece(text.slice(from, from + LONGEST_ATOM + 2));
      this.list.push({ gap: this.gap, text: text.slice(from, to), marks, fixed: this.fixed });
      this.gap = "";
      from = to;
    } while (from < text.length);
  }
}

/** Never cuts an emoji or a letter from its accents, unless it alone is too long; nor ever a surrogate pair. */
function lengthOfPiece(text: string): number {
  if (text.length <= LONGEST_ATOM) return text.length;
  const boundary = graphemes.segment(text).containing(LONGEST_ATOM)?.index;
  return boundary || LONGEST_ATOM - (text.slice(0, LONGEST_ATOM).isWellFormed() ? 0 : 1);
}

import type { Content, Part } from "../kind";
import { PLAIN, type Atom, type Dialect, type Mark } from "./dialect";
import { flatten } from "./flatten";
import { linesOf, parseMarkdown } from "./parse";

/** Each part closes the marks that are open where it ends, and the next opens them again. */
export function splitMarkdown({ title, text, fixedChars = 0 }: Content, dialect: Dialect): Part[] {
  // A line that is fixed only in part is not fixed.
  const fixedLines =
    fixedChars > 0 ? linesOf(text.slice(0, fixedChars) + (text[fixedChars] ?? "\n")).length - 1 : 0;
  const atoms = flatten(title, parseMarkdown(text), fixedLines);
  const parts: Part[] = [];
  for (let from = 0; from < atoms.length;) {
    const slice = atoms.slice(from, endOfPart(atoms, from, dialect));
    from += slice.length;
    // Platforms refuse a blank message.
    if (slice.every((atom) => atom.text.trim() === "")) continue;
    const mentions = new Set(slice.flatMap((atom) => mentionsIn(atom, dialect)));
    const [markup, plain] = [write(slice, dialect), write(slice, PLAIN)];
    parts.push({ index: parts.length, markup, plain, mentions: [...mentions] });
  }
  return parts.length > 0 ? parts : splitMarkdown({ title: null, text: "(empty)" }, dialect);
}

export function write(atoms: Atom[], dialect: Dialect): string {
  const written = atoms.map((atom, index) => joint(atoms[index - 1], atom, dialect) + dialect.write(atom));
  return written.join("") + closing(atoms.at(-1)?.marks ?? [], dialect);
}

/** Ends at the most natural break in the second half of what fits, so no atom is measured more than twice. */
function endOfPart(atoms: Atom[], from: number, dialect: Dialect): number {
  let size = 0;
  let marks = 0;
  let pings = false;
  let best = { at: from + 1, rank: -1 };
  for (let at = from; at < atoms.length; at++) {
    const atom = atoms[at] as Atom;
    const previous = at > from ? atoms[at - 1] : undefined;
    // What allows a message's mentions would allow those in the text that follows too.
    if (pings && !atom.fixed) return at;
    pings ||= mentionsIn(atom, dialect).length > 0;

    if (previous) {
      const halfFull = size >= dialect.limit / 2 || marks >= (dialect.mostMarks ?? Infinity) / 2;
      const rank = halfFull ? rankOfBreak(previous, atom) : -1;
      if (rank >= best.rank) best = { at, rank };
    }
    size += dialect.sizeOf(joint(previous, atom, dialect) + dialect.write(atom));
    marks += atom.marks.length - sharedMarks(previous, atom);
    const tooLong = size + dialect.sizeOf(closing(atom.marks, dialect)) > dialect.limit;
    if (tooLong || marks > (dialect.mostMarks ?? Infinity)) return best.at;
  }
  return atoms.length;
}

function rankOfBreak(previous: Atom, atom: Atom): number {
  if (atom.gap.includes("\n")) return atom.gap.includes("\n\n") ? 4 : 3;
  if (atom.gap === "") return 0;
  return sharedMarks(previous, atom) > 0 ? 1 : 2;
}

function mentionsIn(atom: Atom, { mentions }: Dialect): string[] {
  return (atom.fixed && mentions && atom.text.match(mentions)) || [];
}

function sharedMarks(previous: Atom | undefined, { marks }: Atom): number {
  const differing = marks.findIndex((mark, index) => mark !== previous?.marks[index]);
  return differing === -1 ? marks.length : differing;
}

/** All between two atoms. White space stays outside the marks, where Slack and Discord need it. */
function joint(previous: Atom | undefined, atom: Atom, dialect: Dialect): string {
  const shared = sharedMarks(previous, atom);
  const opening = atom.marks.slice(shared).map((mark) => dialect.around(mark)[0]);
  if (!previous) return opening.join("");
  const quoted = shared > 0 && atom.marks[0]?.type === "quote";
  const gap = quoted ? atom.gap.replaceAll("\n", `\n${dialect.quotePrefix}`) : atom.gap;
  return closing(previous.marks.slice(shared), dialect) + gap + opening.join("");
}

function closing(marks: Mark[], dialect: Dialect): string {
  return marks.reduce((closers, mark) => dialect.around(mark)[1] + closers, "");
}

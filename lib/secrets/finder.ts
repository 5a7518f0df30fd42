import { SECRET_LIMITS } from "./limits";
import { spellingsOf } from "./spellings";

export type Span = [start: number, end: number];

/** Adds spans that cover every spelling of its secrets in a text, overlapping ones too. */
export type Finder = (text: string, found: Span[]) => void;

/** Gives 53 bits that stand for a part of a text, in the same time for any length. */
type Fingerprints = (start: number, length: number) => number;

const WINDOW = SECRET_LIMITS.valueMinChars;

// Each character moves the earlier ones four bits up, so 32 bits hold a hash of just the last eight.
function roll(hash: number, code: number): number {
  return (hash << 4) ^ code;
}

/** A polynomial hash: that of a part follows from those of the text up to its two ends. */
function hasher(base: number): (text: string) => Fingerprints {
  const powers = [1];
  return (text) => {
    const upTo = new Int32Array(text.length + 1);
    for (let at = 0; at < text.length; at++)
      upTo[at + 1] = Math.imul(upTo[at] ?? 0, base) + text.charCodeAt(at);
    return (start, length) => {
      while (powers.length <= length) powers.push(Math.imul(powers.at(-1) ?? 1, base));
      return ((upTo[start + length] ?? 0) - Math.imul(upTo[start] ?? 0, powers[length] ?? 0)) >>> 0;
    };
  };
}

const [highHasher, lowHasher] = [hasher(0x2c9277b5), hasher(0x5851f42d)];

function fingerprintsOf(text: string): Fingerprints {
  const [high, low] = [highHasher(text), lowHasher(text)];
  return (start, length) => (high(start, length) >>> 11) * 2 ** 32 + low(start, length);
}

/** One spelling of a secret: the rolling hash of its start, its length and its fingerprint. */
interface Mark {
  start: number;
  length: number;
  print: number;
}

/** By secret. Working them out is most of the cost of a finder, so a later one can be given them. */
export type KnownMarks = Map<string, Mark[]>;

function markOf(spelling: string): Mark {
  let start = 0;
  for (let at = 0; at < WINDOW; at++) start = roll(start, spelling.charCodeAt(at));
  return { start, length: spelling.length, print: fingerprintsOf(spelling)(0, spelling.length) };
}

function index(
  secrets: string[],
  known: KnownMarks,
): { prints: Set<number>; lengthsByStart: Map<number, number[]> } {
  const prints = new Set<number>();
  const lengthsByStart = new Map<number, number[]>();
  for (const secret of secrets) {
    const marks = known.getOrInsertComputed(secret, () => spellingsOf(secret).map(markOf));
    for (const { start, length, print } of marks) {
      prints.add(print);
      const lengths = lengthsByStart.getOrInsert(start, []);
      if (!lengths.includes(length)) lengths.push(length);
    }
  }
  for (const lengths of lengthsByStart.values()) if (lengths.length > 1) lengths.sort((a, b) => b - a);
  return { prints, lengthsByStart };
}

/**
 * One pass over the text, however many secrets there are. They are indexed at the first use. Fingerprints
 * are compared in place of the texts, since long secrets that repeat themselves could otherwise stall it.
 */
export function createFinder(secrets: string[], known: KnownMarks = new Map()): Finder {
  let indexed: ReturnType<typeof index> | undefined;
  return (text, found) => {
    if (text.length < WINDOW || secrets.length === 0) return;
    const { prints, lengthsByStart } = (indexed ??= index(secrets, known));
    let printOf: Fingerprints | undefined;
    let hash = 0;
    let covered = 0;
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const lengths = lengthsByStart.get(hash);
      if (!lengths || at < WINDOW - 1) continue;
      const start = at - WINDOW + 1;
      for (const length of lengths) {
        if (start + length <= covered) break;
        if (start + length > text.length || !prints.has((printOf ??= fingerprintsOf(text))(start, length)))
          continue;
        covered = start + length;
        found.push([start, covered]);
      }
    }
  };
}

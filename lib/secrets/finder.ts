import { SECRET_LIMITS } from "./limits";
import { spellingsOf } from "./spellings";

export type Span = [start: number, end: number];

/** Adds the place of every spelling of its secrets in a text, overlapping ones too. */
export type Finder = (text: string, found: Span[]) => void;

const WINDOW = SECRET_LIMITS.valueMinChars;

// Each character moves the earlier ones four bits up, so 32 bits hold a hash of just the last eight.
function roll(hash: number, code: number): number {
  return ((hash << 4) ^ code) | 0;
}

function index(secrets: string[]): { spellings: Set<string>; lengthsByStart: Map<number, number[]> } {
  const spellings = new Set(secrets.flatMap(spellingsOf));
  const lengthsByStart = new Map<number, number[]>();
  for (const spelling of spellings) {
    let hash = 0;
    for (let at = 0; at < WINDOW; at++) hash = roll(hash, spelling.charCodeAt(at));
    const lengths = lengthsByStart.get(hash) ?? [];
    if (!lengths.includes(spelling.length)) lengthsByStart.set(hash, [...lengths, spelling.length]);
  }
  return { spellings, lengthsByStart };
}

/** One pass over the text, however many secrets there are. They are indexed at the first use. */
export function createFinder(secrets: string[]): Finder {
  let indexed: ReturnType<typeof index> | undefined;
  return (text, found) => {
    if (text.length < WINDOW || secrets.length === 0) return;
    const { spellings, lengthsByStart } = (indexed ??= index(secrets));
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const lengths = lengthsByStart.get(hash);
      if (!lengths || at < WINDOW - 1) continue;
      const start = at - WINDOW + 1;
      for (const length of lengths) {
        const candidate = text.slice(start, start + length);
        if (spellings.has(candidate)) found.push([start, start + candidate.length]);
      }
    }
  };
}

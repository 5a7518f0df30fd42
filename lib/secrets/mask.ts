import { storable } from "@/lib/base/text";
import { createFinder, type Finder, type Span } from "./finder";
import { spellingsOf } from "./spellings";

export type Mask = (text: string) => string;

// Only hashes of API tokens are stored, so they are known by their shape.
const API_TOKEN = /belfry_[\w-]{43}/g;

const API_TOKEN_START = /belfry_[\w-]{0,42}$/;

// Fewer characters give nothing away, and ordinary text often ends in them.
const SHORTEST_START = 4;

const UNBROKEN_END = /(?<![!-~])[!-~]{8,}$/;
const WORD = /^\W{0,3}[A-Z]?[a-z]{1,15}\W{0,3}$/;

/** Text from outside, made fit to store and send. */
export function cleaned(text: string, { mask }: { mask: Mask }): string {
  return mask(storable(text));
}

export function createMask(secrets: string[]): Mask {
  return maskOf([createFinder(secrets)]);
}

/** All are looked for in the untouched text: else a secret made to overlap another would uncover its rest. */
export function maskOf(finders: Finder[]): Mask {
  return (text) => {
    const found: Span[] = [];
    for (const find of finders) find(text, found);
    if (text.includes("belfry_")) {
      for (const token of text.matchAll(API_TOKEN)) found.push([token.index, token.index + token[0].length]);
    }
    if (found.length === 0) return text;

    let masked = "";
    let done = 0;
    for (const [start, end] of found.sort(([a], [b]) => a - b)) {
      if (start >= done) masked += `${text.slice(done, start)}[secret]`;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  };
}

/** For masked text that is still arriving, or was cut short: drops an end that may be the start of a secret. */
export function createEndMask(secrets: string[]): Mask {
  let spellings: string[] | undefined;
  return (text) => {
    let end = API_TOKEN_START.exec(text)?.index ?? text.length;
    for (const spelling of (spellings ??= secrets.flatMap(spellingsOf))) {
      const start = spelling.slice(0, SHORTEST_START);
      let at = text.indexOf(start, text.length - spelling.length);
      while (at >= 0 && !spelling.startsWith(text.slice(at))) at = text.indexOf(start, at + 1);
      if (at >= 0) end = Math.min(end, at);
    }
    return text.slice(0, end);
  };
}

/**
 * For unfinished text: drops an end that could be the start of any key. It knows no key, since whoever can
 * stop an answer could otherwise find one a character at a time, by whether a guess was dropped.
 */
export function withoutUnfinishedKey(text: string): string {
  const start = text.search(UNBROKEN_END);
  return start < 0 || WORD.test(text.slice(start)) ? text : text.slice(0, start);
}

/** A part of a longer text, less what it has of a secret that runs on into the text `before` or `after` it. */
export function maskPart(mask: Mask, before: string, part: string, after: string): string {
  const [alone, leading, trailing] = [mask(part), mask(part + after), mask(before + part)];
  let [start, end] = [alone.length, 0];
  while (end < alone.length && alone[end] === leading[end]) end++;
  while (start > 0 && alone[start - 1] === trailing.at(start - 1 - alone.length)) start--;
  return alone.slice(start, end);
}

/** For what a command printed with these secrets in its environment: its output may have been cut inside one. */
export function maskPrinted(text: string, secrets: string[]): string {
  if (secrets.length === 0) return text;
  const [printed = "", mark = ""] = createMask(secrets)(text).split(/(?=\n\[… cut at \d+ characters\]$)/);
  return mark ? createEndMask(secrets)(printed) + mark : printed;
}

import { LIMITS } from "./limits";
import { Problem, type ProblemCode } from "./problem";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

/**
 * Call it before `JSON.parse`. A limit on bytes is not enough: 20 MB of `{},` take a gigabyte to hold, a million
 * keys in one object take seconds to copy, and whatever walks a deep value runs out of stack.
 */
export function refuseHugeJson(text: string, field?: string): void {
  const refusal = (code: ProblemCode, most: number, what: string): Problem =>
    new Problem(code, `JSON has at most ${most.toLocaleString("en")} ${what}.`, field);
  const keysOfOuter: number[] = [];
  let keys = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (inString) at += Number(code === BACKSLASH);
    else if (code === COLON) keys++;
    else if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) keys = keysOfOuter.pop() ?? 0;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      keysOfOuter.push(keys);
      keys = 0;
      values++;
    }
    if (keysOfOuter.length > LIMITS.jsonDepth)
      throw refusal("invalid-input", LIMITS.jsonDepth, "levels of nesting");
    if (keys > LIMITS.jsonKeys) throw refusal("too-large", LIMITS.jsonKeys, "keys in one object");
    if (values > LIMITS.jsonValues) throw refusal("too-large", LIMITS.jsonValues, "values");
  }
}

import { LIMITS } from "./limits";
import { Problem } from "./problem";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/**
 * Call it before `JSON.parse`. A limit on bytes is not enough: 20 MB of `{},` take a gigabyte to hold, and
 * whatever walks a deep value runs out of stack.
 */
export function refuseHugeJson(text: string, field?: string): void {
  let values = 0;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (inString) at += Number(code === BACKSLASH);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === COMMA || code === OPEN_LIST || code === OPEN_OBJECT) {
      if (code !== COMMA && ++depth > LIMITS.jsonDepth)
        throw new Problem("invalid-input", `JSON is nested at most ${LIMITS.jsonDepth} levels deep.`, field);
      if (++values > LIMITS.jsonValues) {
        const most = LIMITS.jsonValues.toLocaleString("en");
        throw new Problem("too-large", `JSON holds at most ${most} values. Split the file.`, field);
      }
    }
  }
}

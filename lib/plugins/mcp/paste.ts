import { fromWords, wordsOf } from "./paste-command";
import { fromJson, parseJson } from "./paste-json";
import { overHttp, type Pasted } from "./pasted";

/** Reads what a server's README gives: an address, a command line, or a client's JSON configuration. */
export function readPasted(pasted: string | object, wantedName?: string): Pasted {
  if (typeof pasted !== "string") return fromJson(pasted, wantedName);
  const text = pasted
    .replace(/^\s*```\w*\s*$/gm, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n]/g, " ")
    .trim()
    .replace(/^`([^`]*)`$/, "$1")
    .replace(/^\$ +/, "");
  if (/^https?:\/\/\S*$/i.test(text)) return { endpoint: overHttp(text, {}) };
  if (/^(\{|\/\/|"[^"]*"\s*:)/.test(text)) return fromJson(parseJson(text), wantedName);
  return fromWords(wordsOf(text));
}

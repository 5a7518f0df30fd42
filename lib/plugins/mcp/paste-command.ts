import { homedir } from "node:os";
import { parseArgs } from "node:util";

import { parse as parseShell } from "shell-quote";
import { overHttp, overStdio, refusal, type Pasted } from "./pasted";
import { readSettings } from "./settings";

const ADD_OPTIONS = {
  transport: { type: "string", short: "t" },
  scope: { type: "string", short: "s" },
  url: { type: "string" },
  env: { type: "string", short: "e", multiple: true },
  header: { type: "string", short: "H", multiple: true },
} as const;

export function wordsOf(line: string): string[] {
  const variable = (name: string): string => {
    if (name === "HOME") return homedir();
    throw refusal(`There is no shell to fill in $${name}. Write its value in its place.`);
  };
  return parseShell(line.replace(/\\ +\n/g, "\\\n"), variable).flatMap((word) => {
    if (typeof word === "string") return word;
    if ("comment" in word) return [];
    if (word.op === "glob") return word.pattern;
    throw refusal(
      `There is no shell to read “${word.op}”. Give one command, with any <placeholder> filled in.`,
    );
  });
}

export function fromWords(words: string[]): Pasted {
  if (words[1] === "mcp" && words[2] === "add") return fromAddCommand(words.slice(3));
  const rest = words[0] === "env" ? words.slice(1) : words;
  const start = rest.findIndex((word) => !/^\w+=/.test(word));
  const env = readSettings("env", rest.slice(0, start).join("\n"), "connection");
  return { endpoint: overStdio(start < 0 ? [] : rest.slice(start), env) };
}

/** `claude mcp add NAME -e KEY=VALUE -- COMMAND`, and its like in other clients. */
function fromAddCommand(args: string[]): Pasted {
  const { tokens } = parseArgs({ args, options: ADD_OPTIONS, strict: false, tokens: true });
  const given = (option: string): string[] =>
    tokens.flatMap((token) => (token.kind === "option" && token.name === option ? (token.value ?? []) : []));
  const [name, first] = tokens.filter((token) => token.kind === "positional");
  const url = given("url")[0] ?? (/^https?:/i.test(first?.value ?? "") ? first?.value : undefined);
  if (url) {
    const headers = readSettings("headers", given("header").join("\n"), "connection");
    return { name: name?.value, endpoint: overHttp(url, headers, given("transport")[0]) };
  }
  const start = first?.index ?? args.length;
  const own = parseArgs({ args: args.slice(0, start), options: ADD_OPTIONS, strict: false }).values;
  const env = readSettings("env", [own.env ?? []].flat().join("\n"), "connection");
  return { name: name?.value, endpoint: overStdio(args.slice(start), env) };
}

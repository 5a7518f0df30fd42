import { homedir } from "node:os";
import { parseArgs } from "node:util";
import JSON5 from "json5";
import { parse as parseShell } from "shell-quote";
import { z } from "zod";
import { invalid, messageOf, type Problem } from "@/lib/base/problem";
import type { Endpoint } from "./server";
import { readSettings, settingsInput } from "./settings";

/** An endpoint, and the name that came with it. */
export interface Pasted {
  name?: string;
  endpoint: Endpoint;
}

const entry = z.object({
  type: z.string().optional(),
  url: z.string().optional(),
  serverUrl: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: settingsInput.optional(),
  command: z.union([z.string(), z.array(z.string())]).optional(),
  args: z.array(z.coerce.string()).default([]),
  env: settingsInput.optional(),
});

const ADD_OPTIONS = {
  transport: { type: "string", short: "t" },
  scope: { type: "string", short: "s" },
  url: { type: "string" },
  env: { type: "string", short: "e", multiple: true },
  header: { type: "string", short: "H", multiple: true },
} as const;

function refusal(message: string): Problem {
  return invalid("connection", message);
}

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

function parseJson(text: string): object {
  try {
    // People copy one entry out of a longer file, with no braces around it.
    return JSON5.parse(text.startsWith('"') ? `{${text}\n}` : text.replace(/,$/, ""));
  } catch (error) {
    throw refusal(`This JSON cannot be read: ${messageOf(error).replace("JSON5: ", "")}.`);
  }
}

function fromJson(json: unknown, wantedName?: string, name?: string): Pasted {
  const fields = z.record(z.string(), z.unknown()).safeParse(json).data ?? {};
  const wrapped = fields.mcpServers ?? fields.servers ?? (name === undefined ? fields.mcp : undefined);
  if (wrapped) return fromJson(wrapped, wantedName);
  if (["command", "url", "serverUrl", "httpUrl"].some((key) => key in fields)) {
    return { name, endpoint: fromEntry(fields) };
  }
  const names = name === undefined ? Object.keys(fields) : [];
  const chosen = names.length === 1 ? names[0] : names.find((key) => key.toLowerCase() === wantedName);
  if (chosen !== undefined) return fromJson(fields[chosen], wantedName, chosen);
  if (names.length === 0) throw refusal("This JSON has no server with a “command” or a “url”.");
  throw refusal(`This JSON has several servers: ${names.join(", ")}. Give one of those as the name.`);
}

function fromEntry(fields: object): Endpoint {
  const { data, error } = entry.safeParse(fields);
  if (!data) throw refusal(`The server's “${String(error.issues[0]?.path[0])}” has the wrong form.`);
  const url = data.url ?? data.serverUrl ?? data.httpUrl;
  if (url !== undefined) return overHttp(url, readSettings("headers", data.headers, "connection"), data.type);
  const { command = "", args } = data;
  const words = typeof command !== "string" ? command : "args" in fields ? [command] : wordsOf(command);
  return overStdio([...words, ...args], readSettings("env", data.env, "connection"));
}

function wordsOf(line: string): string[] {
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

function fromWords(words: string[]): Pasted {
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

function overHttp(address: string, headers: Record<string, string>, type?: string): Endpoint {
  const url = URL.parse(address.trim());
  if (!url || !/^https?:$/.test(url.protocol))
    throw refusal("A server's address starts with https:// or http://.");
  if (type === "sse") {
    throw refusal("This is the old SSE transport. Use the server's streamable HTTP address, often /mcp.");
  }
  return { transport: "http", url: url.href, headers };
}

function overStdio([command, ...args]: string[], env: Record<string, string>): Endpoint {
  if (!command) throw refusal("Give the server's address, its command, or its JSON configuration.");
  if (args.length === 0 && /^[\w.-]+(:\d+(\/|$)|\.[a-z]{2,}\/)/i.test(command)) {
    throw refusal("A server's address starts with https:// or http://.");
  }
  return { transport: "stdio", command, args, env };
}

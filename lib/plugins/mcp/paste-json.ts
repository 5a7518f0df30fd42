import JSON5 from "json5";
import { z } from "zod";
import { messageOf } from "@/lib/base/problem";
import { wordsOf } from "./paste-command";
import { overHttp, overStdio, refusal, type Pasted } from "./pasted";
import type { Endpoint } from "./server";
import { readSettings, settingsInput } from "./settings";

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

export function parseJson(text: string): object {
  try {
    // People copy one entry out of a longer file, with no braces around it.
    return JSON5.parse(text.startsWith('"') ? `{${text}\n}` : text.replace(/,$/, ""));
  } catch (error) {
    throw refusal(`This JSON cannot be read: ${messageOf(error).replace("JSON5: ", "")}.`);
  }
}

export function fromJson(json: unknown, wantedName?: string, name?: string): Pasted {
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

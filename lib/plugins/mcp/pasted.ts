import { invalid, type Problem } from "@/lib/base/problem";
import type { Endpoint } from "./server";

/** An endpoint, and the name that came with it. */
export interface Pasted {
  name?: string;
  endpoint: Endpoint;
}

export function refusal(message: string): Problem {
  return invalid("connection", message);
}

export function overHttp(address: string, headers: Record<string, string>, type?: string): Endpoint {
  const url = URL.parse(address.trim());
  if (!url || !/^https?:$/.test(url.protocol))
    throw refusal("A server's address starts with https:// or http://.");
  if (type === "sse") {
    throw refusal("This is the old SSE transport. Use the server's streamable HTTP address, often /mcp.");
  }
  return { transport: "http", url: url.href, headers };
}

export function overStdio([command, ...args]: string[], env: Record<string, string>): Endpoint {
  if (!command) throw refusal("Give the server's address, its command, or its JSON configuration.");
  if (args.length === 0 && /^[\w.-]+(:\d+(\/|$)|\.[a-z]{2,}\/)/i.test(command)) {
    throw refusal("A server's address starts with https:// or http://.");
  }
  return { transport: "stdio", command, args, env };
}

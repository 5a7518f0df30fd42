import { z } from "zod";
import { without } from "@/lib/base/objects";
import { invalid } from "@/lib/base/problem";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { Endpoint } from "@/lib/plugins/mcp/server";
import { readSettings, settingsInput } from "@/lib/plugins/mcp/settings";
import { atMost, clearable, wholeNumber } from "../fields";

const LONGEST_ENDPOINT = 50_000;

export const connection = z
  .union([atMost("A connection", LONGEST_ENDPOINT), z.record(z.string(), z.unknown())])
  .describe("An address, a command line, or JSON: {url, headers}, {command, args, env} or {mcpServers}.");

export const serverInput = z.strictObject({
  description: atMost("A description", 300).trim().optional(),
  headers: clearable(settingsInput).describe("For HTTP. They join the others; an empty value removes one."),
  env: clearable(settingsInput).describe("For stdio. They join the others; an empty value removes one."),
  timeoutSeconds: wholeNumber("The time limit", 1, MCP_LIMITS.timeoutSeconds).optional(),
});

/** A header's name is the same in any case, which a variable's is not. */
function joinedHeaders(...layers: Record<string, string>[]): Record<string, string> {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  const byName = new Map(entries.map((entry) => [entry[0].toLowerCase(), entry]));
  return Object.fromEntries([...byName.values()].filter(([, value]) => value));
}

/** The endpoint with the input's headers or variables, over its own, over those that are stored. */
export function withSettings(
  endpoint: Endpoint,
  { headers, env }: z.infer<typeof serverInput>,
  stored?: Endpoint,
): Endpoint {
  const whole =
    endpoint.transport === "stdio" ? withEnv(endpoint, env, stored) : withHeaders(endpoint, headers, stored);
  if (endpoint.transport === "stdio" && headers)
    throw invalid("headers", "A command takes variables, not headers.");
  if (endpoint.transport === "http" && env) throw invalid("env", "An address takes headers, not variables.");
  if (JSON.stringify(whole).length > LONGEST_ENDPOINT) {
    throw invalid(
      "connection",
      `With its settings, a connection has at most ${LONGEST_ENDPOINT} characters.`,
    );
  }
  return whole;
}

type Given = z.infer<typeof serverInput>["env"];

function withEnv(endpoint: Endpoint & { transport: "stdio" }, given: Given, stored?: Endpoint): Endpoint {
  const kept = stored?.transport === "stdio" ? stored.env : {};
  return {
    ...endpoint,
    env: without({ ...kept, ...endpoint.env, ...readSettings("env", given ?? "") }, "") as typeof kept,
  };
}

function withHeaders(endpoint: Endpoint & { transport: "http" }, given: Given, stored?: Endpoint): Endpoint {
  const entered = [endpoint.headers, readSettings("headers", given ?? "")];
  if (stored?.transport !== "http") return { ...endpoint, headers: joinedHeaders(...entered) };
  if (new URL(stored.url).origin === new URL(endpoint.url).origin) {
    return { ...endpoint, headers: joinedHeaders(stored.headers, ...entered) };
  }
  // Otherwise any admin could read a key by pointing the server at an address of theirs.
  if (Object.keys(stored.headers).length > 0 && entered.every((layer) => Object.keys(layer).length === 0)) {
    throw invalid("headers", "Enter the headers again: stored ones are never sent to a new address.");
  }
  return { ...endpoint, headers: joinedHeaders(...entered) };
}

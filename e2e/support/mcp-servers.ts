import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { onTestFinished } from "vitest";
import { sessions } from "@/lib/tools/mcp/pool";
import { mcpTools } from "@/lib/tools/mcp/source";
import type { ToolContext } from "@/lib/tools/tool";
import { startEverything, UNRULY } from "../stand-ins/mcp";
import type { Answers } from "./records";
import { makeTempFolder } from "./temp-folder";
import { openWorkbench } from "./workbench";

export const KEY = "a-key-of-the-server";

export type Server = Answers["mcpServers"]["get"];

/** A workbench whose owner adds MCP servers and calls their tools, with no model in between. */
export async function openServerBench() {
  const bench = await openWorkbench();
  const { api, services } = bench;
  const folder = await makeTempFolder();
  onTestFinished(async () => {
    await sessions.close();
    await rm(folder, { recursive: true });
  });

  async function contextOf(change: Partial<ToolContext> = {}) {
    const { ownerId = api.id, signal = new AbortController().signal } = change;
    const configuration = (await services.configuration.current(bench.sql)).seenBy(ownerId);
    const actor = configuration.owners.get(ownerId);
    return { ...change, ownerId, signal, actor, configuration, database: services.database } as ToolContext;
  }

  async function addServer(name: string, connection: unknown, rest: object = {}) {
    const server = await api.post<Server>("/mcp-servers", { name, connection, ...rest });
    await api.put(`/users/${api.id}/grants/${server.id}`);
    return server;
  }

  return {
    ...bench,
    folder,
    contextOf,
    addServer,

    async addEverything() {
      const remote = await startEverything(KEY);
      onTestFinished(() => remote.close());
      return {
        ...remote,
        added: await addServer("remote", remote.url, { headers: `Authorization: Bearer ${KEY}` }),
      };
    },

    /** Gives a reader of what the server has been asked. */
    async addUnruly(rest: object = {}, era: "legacy" | "modern" = "legacy") {
      const log = path.join(folder, "log");
      await writeFile(log, "");
      await addServer(
        "unruly",
        { command: process.execPath, args: [UNRULY, log, era], env: { API_KEY: KEY } },
        rest,
      );
      return async () => (await readFile(log, "utf8")).split("\n").filter(Boolean);
    },

    offered: async (change?: Partial<ToolContext>) =>
      mcpTools(await contextOf(change)).map(({ name }) => name),

    async call(name: string, input: object = {}, change?: Partial<ToolContext>) {
      const context = await contextOf(change);
      const tool = mcpTools(context).find((offered) => offered.name === name)!;
      return (await tool.prepare(input, context)).perform();
    },
  };
}

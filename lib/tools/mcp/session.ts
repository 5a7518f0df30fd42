import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { McpServer, McpTool } from "@/lib/plugins/mcp/server";
import { causeOf, isServersAnswer, isTimeout } from "./failure";
import { httpTransport } from "./http-transport";
import { StdioTransport } from "./stdio-transport";
import { toolsOf } from "./tool-list";

const PING_MS = 5_000;
const FAREWELL_MS = 1_000;
const MOST_PAGES = 50;
const SETTING_UP = { timeout: MCP_LIMITS.connectSeconds * 1000 };

/** One connection to a server. Nothing in it ever sends a call twice. */
export class Session {
  onToolsChanged?: () => void;
  private readonly client = new Client({ name: "belfry", title: "Belfry", version: "1" });
  private readonly transport: StdioTransport | ReturnType<typeof httpTransport>;
  private probe?: Promise<boolean>;

  constructor(private readonly server: McpServer) {
    const { endpoint } = server;
    this.transport = endpoint.transport === "stdio" ? new StdioTransport(endpoint) : httpTransport(endpoint);
    this.client.setNotificationHandler(mcp.ToolListChangedNotificationSchema, () => this.onToolsChanged?.());
  }

  get isOpen(): boolean {
    return this.client.transport !== undefined;
  }

  async open(): Promise<void> {
    await this.client.connect(this.transport, SETTING_UP);
    // When a stream breaks, the SDK leaves its call waiting for the time limit. Closing fails it at once.
    this.client.onerror = () =>
      void this.answers().then((answers) => (answers === false ? this.client.close() : undefined));
  }

  /** Null if the server is too busy to say. */
  async answers(): Promise<boolean | null> {
    this.probe ??= this.client
      .ping({ timeout: PING_MS })
      .then(() => true)
      .finally(() => (this.probe = undefined));
    return this.probe.catch((error: unknown) => (isTimeout(error) ? null : isServersAnswer(error)));
  }

  async listTools(): Promise<McpTool[]> {
    if (!this.client.getServerCapabilities()?.tools) return [];
    const listed: unknown[] = [];
    let cursor: string | undefined;
    for (let page = 0; page < MOST_PAGES && listed.length < MCP_LIMITS.tools; page++) {
      // The SDK's own listTools refuses the whole list for one malformed tool.
      const request = { method: "tools/list", params: { cursor } };
      const answer = await this.client.request(request, mcp.PaginatedResultSchema, SETTING_UP);
      listed.push(...[answer.tools].flat());
      if (!(cursor = answer.nextCursor)) break;
    }
    return toolsOf(this.server.name, listed);
  }

  async call(name: string, input: object, seconds: number, stop: AbortSignal): Promise<mcp.CallToolResult> {
    // The SDK never stops listening to a signal, and would cancel calls that ended long before.
    const during = new AbortController();
    const abort = (): void => during.abort("The run was stopped.");
    stop.throwIfAborted();
    stop.addEventListener("abort", abort);
    try {
      const request = { method: "tools/call", params: { name, arguments: input } };
      const options = { signal: during.signal, timeout: seconds * 1000 };
      return await this.client.request(request, mcp.CallToolResultSchema, options);
    } finally {
      stop.removeEventListener("abort", abort);
    }
  }

  explain(error: unknown): string {
    return (this.transport instanceof StdioTransport && this.transport.ending) || causeOf(error);
  }

  /** Never throws. */
  async close(): Promise<void> {
    this.client.onerror = undefined;
    if (this.isOpen && !(this.transport instanceof StdioTransport)) {
      const ended = this.transport.terminateSession().catch(() => undefined);
      await Promise.race([ended, sleep(FAREWELL_MS, undefined, { ref: false })]);
    }
    await this.client.close();
  }
}

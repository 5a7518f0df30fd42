import { setTimeout as sleep } from "node:timers/promises";
import { type CallToolResult, Client, isSpecType, type Tool } from "@modelcontextprotocol/client";
import { z } from "zod";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { McpServer, McpTool } from "@/lib/plugins/mcp/server";
import { causeOf, isServersAnswer, isTimeout, refusesHandshake } from "./failure";
import { httpTransport } from "./http-transport";
import { StdioTransport } from "./stdio-transport";
import { toolsOf } from "./tool-list";

const PING_MS = 5_000;
const FAREWELL_MS = 1_000;
const MOST_PAGES = 50;
const SETTING_UP = { timeout: MCP_LIMITS.connectSeconds * 1000 };

// The SDK's own listTools refuses the whole list for one malformed tool. With a server of 2026, any request does.
const toolPage = z.object({ tools: z.unknown().optional(), nextCursor: z.string().optional() });

/** One connection to a server. Nothing in it ever repeats a call. */
export class Session {
  onToolsChanged?: () => void;
  private client: Client;
  private transport: StdioTransport | ReturnType<typeof httpTransport>;
  private probe?: Promise<boolean>;
  private subscription?: Promise<void>;
  /** From the revision of 2026 on, a schema may ask for some arguments to be sent as headers too. */
  private inputSchemas = new Map<string, Tool["inputSchema"]>();

  constructor(private readonly server: McpServer) {
    this.client = this.newClient("legacy");
    this.transport = this.newTransport();
  }

  get isOpen(): boolean {
    return this.client.transport !== undefined;
  }

  private get isModern(): boolean {
    return this.client.getProtocolEra() === "modern";
  }

  /** `initialize` comes first, since some servers exit or fall silent if asked for their revisions before it. */
  async open(): Promise<void> {
    try {
      await this.client.connect(this.transport, SETTING_UP);
    } catch (error) {
      if (!refusesHandshake(error)) throw error;
      this.client = this.newClient("auto");
      this.transport = this.newTransport();
      await this.client.connect(this.transport, SETTING_UP);
    }
    // When a stream breaks, the SDK leaves its call waiting for the time limit. Closing fails it at once.
    this.client.onerror = () =>
      void this.answers().then((answers) => (answers === false ? this.client.close() : undefined));
  }

  /** Null if the server is too busy to say. */
  async answers(): Promise<boolean | null> {
    this.probe ??= this.client[this.isModern ? "discover" : "ping"]({ timeout: PING_MS })
      .then(() => true)
      .finally(() => (this.probe = undefined));
    return this.probe.catch((error: unknown) => (isTimeout(error) ? null : isServersAnswer(error)));
  }

  async listTools(): Promise<McpTool[]> {
    const capabilities = this.client.getServerCapabilities();
    // A closed client has forgotten them, which must not pass for a server with no tools.
    if (!capabilities) throw new Error("The connection is closed.");
    if (!capabilities.tools) return [];
    const listed: unknown[] = [];
    let cursor: string | undefined;
    for (let page = 0; page < MOST_PAGES && listed.length < MCP_LIMITS.tools; page++) {
      const answer = await this.client.request(
        { method: "tools/list", params: { cursor } },
        toolPage,
        SETTING_UP,
      );
      listed.push(...[answer.tools].flat());
      if (!(cursor = answer.nextCursor)) break;
    }
    if (this.isModern)
      this.inputSchemas = new Map(
        listed.filter(isSpecType.Tool).map((tool) => [tool.name, tool.inputSchema]),
      );
    return toolsOf(this.server.name, listed);
  }

  async call(name: string, input: object, seconds: number, signal: AbortSignal): Promise<CallToolResult> {
    await this.hearOfChanges();
    // Given a definition, the SDK never tries again. With no output schema in it, it refuses no result either.
    const toolDefinition: Tool = { name, inputSchema: this.inputSchemas.get(name) ?? { type: "object" } };
    const timeout = seconds * 1000;
    return this.client.callTool({ name, arguments: { ...input } }, { signal, timeout, toolDefinition });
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

  private newClient(mode: "legacy" | "auto"): Client {
    const client = new Client(
      { name: "belfry", title: "Belfry", version: "1" },
      // Left to itself, the SDK sends a call again when the answer asks for another round.
      { versionNegotiation: { mode }, inputRequired: { autoFulfill: false } },
    );
    client.setNotificationHandler("notifications/tools/list_changed", () => this.onToolsChanged?.());
    return client;
  }

  private newTransport(): Session["transport"] {
    const { endpoint } = this.server;
    return endpoint.transport === "stdio" ? new StdioTransport(endpoint) : httpTransport(endpoint);
  }

  /** From the revision of 2026 on, a server announces changes only on request. One that refuses is not asked again. */
  private async hearOfChanges(): Promise<void> {
    if (!this.isModern || !this.client.getServerCapabilities()?.tools?.listChanged) return;
    await (this.subscription ??= this.client.listen({ toolsListChanged: true }, { timeout: PING_MS }).then(
      ({ closed }) => void closed.then(() => (this.subscription = undefined)),
      () => undefined,
    ));
  }
}

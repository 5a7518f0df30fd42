import type { JSONSchema7 } from "ai";

export interface StdioEndpoint {
  transport: "stdio";
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface HttpEndpoint {
  transport: "http";
  url: string;
  headers: Record<string, string>;
}

/** How to reach a server. Any part may hold a key, so it is sealed whole. */
export type Endpoint = StdioEndpoint | HttpEndpoint;

export interface McpTool {
  /** What models and agents' rules call it. */
  name: string;
  /** What the server calls it. */
  remoteName: string;
  description: string;
  inputSchema: JSONSchema7 & { type: "object" };
  /** By the server's own word, so it only decides what a dry run makes. */
  readOnly: boolean;
}

export interface McpServer {
  /** Also that of its plugin and its grant. */
  name: string;
  endpoint: Endpoint;
  /** Differs after each change of the endpoint, and between two servers that had one name. */
  sealedEndpoint: string;
  timeoutSeconds: number;
  /** As last listed, so that offering them needs no connection. */
  tools: McpTool[];
}

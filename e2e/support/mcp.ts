import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { answerMcp } from "@/lib/surfaces/mcp";
import type { Workbench } from "./workbench";

export const NEWEST_REVISION = "2026-07-28";

/** The official client, joined to the real handler. */
export async function connectMcp(bench: Workbench, token: string | undefined, revision = NEWEST_REVISION) {
  const client = new Client(
    { name: "test", version: "1" },
    {
      supportedProtocolVersions: [revision],
      versionNegotiation: { mode: revision === NEWEST_REVISION ? "auto" : "legacy" },
    },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/api/mcp", bench.environment.publicUrl), {
      requestInit: { headers: token ? { authorization: `Bearer ${token}` } : {} },
      fetch: (url, init) => answerMcp(bench.services, new Request(url, init)),
    }),
  );
  onTestFinished(() => client.close());
  return {
    client,
    call: async (name: string, input: object = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: { ...input } });
      return { text: (content as { text: string }[])[0]!.text, failed: isError === true };
    },
  };
}

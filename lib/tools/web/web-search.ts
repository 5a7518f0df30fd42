import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import { demand } from "@/lib/policy/rights";
import { PERIODS, searchWeb, type Hit } from "@/lib/web/search";
import type { ToolResult } from "../tool";
import { count, defineTool } from "../define";
import { told } from "./web-call";

export const webSearch = defineTool(
  {
    name: "WebSearch",
    description: "Searches the web, and gives titles, addresses and snippets. Read a result with FetchPage.",
    purpose: "Search the web, once an admin has set that up",
  },
  {
    query: z.string().trim().min(1).max(400),
    count: count(1, 20).optional().describe("How many results; 8 unless given."),
    period: z.enum(PERIODS).optional().describe("Only results from the past day, month or year."),
  },
  ({ query, count = 8, period }, { actor, configuration: { webSearch: service }, signal }) => {
    demand(actor, "web");
    if (!service)
      throw new Problem(
        "unavailable",
        "Search is not set up. An admin does that under Settings → Plugins → web.",
      );
    return {
      summary: `Search the web for “${query}”`,
      rule: "allow",
      writes: false,
      perform: () => told(searchWeb(service, { query, count, period }, signal).then(listed)),
    };
  },
);

function listed(hits: Hit[]): ToolResult {
  const lines = hits.map(({ title, url, snippet }) =>
    [`- ${title || "Untitled"}`, url, snippet].filter(Boolean).join("\n  "),
  );
  return { text: lines.join("\n") || "Nothing was found." };
}

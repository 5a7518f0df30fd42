import { z } from "zod";
import { listTools } from "@/lib/tools/catalogue";
import { operation } from "../operation";
import { pageOf } from "../paging";

const toolView = z.object({
  name: z.string(),
  group: z.string().describe("The feature or MCP server that it belongs to."),
  purpose: z.string(),
  rule: z.enum(["allow", "ask"]).describe("What holds unless an agent says otherwise."),
  except: z.string().nullable().describe("When the other rule holds instead."),
});

export const listOwnTools = operation("account", {
  method: "GET",
  path: "/tools",
  summary: "List the tools that one's grants give, with their default rules",
})
  .output(pageOf(toolView))
  .handler(async ({ context: { store, configuration, abilities, actor } }) => ({
    items: listTools(await configuration.current(store.sql), await abilities(), actor),
    nextCursor: null,
  }));

import { channelTools } from "./channels/send-to-channel";
import { mcpTools } from "./mcp/source";
import type { ToolSource } from "./tool";
import { webTools } from "./web/source";
import { workspaceTools } from "./workspace/source";

/** A built-in tool also needs its row in `catalogue.ts`, or no agent can have a rule for it. */
export const TOOL_SOURCES: ToolSource[] = [webTools, workspaceTools, channelTools, mcpTools];

import { mcpTools } from "./mcp/source";
import type { ToolSource } from "./tool";
import { webTools } from "./web/source";
import { workspaceTools } from "./workspace/source";

export const TOOL_SOURCES: ToolSource[] = [webTools, workspaceTools, mcpTools];

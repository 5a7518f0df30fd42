import type { ToolSource } from "./tool";

export const TOOL_SOURCES: ToolSource[] = [];

import type { BuiltIn } from "@/lib/agent/abilities";
import type { Right } from "@/lib/policy/rights";
import { CHANNEL_TOOLS, channelTools } from "./channels/send-to-channel";
import type { ToolSource } from "./tool";
import { WEB_TOOLS, webTools } from "./web/source";
import { WORKSPACE_TOOLS, workspaceTools } from "./workspace/source";

export interface ToolGroup {
  title: string;
  /** Whoever has it finds these tools among an agent's rules. */
  right: Right;
  tools: BuiltIn[];
}

/** The built-in tools that runs and chat have alike. `source` picks those that are in reach at one call. */
export const TOOL_GROUPS: (ToolGroup & { source: ToolSource })[] = [
  { title: "Web", right: "web", tools: WEB_TOOLS, source: webTools },
  { title: "Project", right: "workspace", tools: WORKSPACE_TOOLS, source: workspaceTools },
  { title: "Channels", right: "schedule", tools: CHANNEL_TOOLS, source: channelTools },
];

import type { Problem } from "@/lib/base/problem";
import { cronAdd } from "./add";
import { cronConversations } from "./conversations";
import { cronDryRun } from "./dry-run";
import { cronList } from "./list";
import { cronMemory } from "./memory";
import { cronRemove } from "./remove";
import { cronTemplate } from "./template";
import type { Tool } from "./tool";
import { cronUpdate } from "./update";
import { cronUsage } from "./usage";
import { scheduleWakeup } from "./wake-up";

export const TOOLS: Tool[] = [
  cronAdd,
  scheduleWakeup,
  cronList,
  cronConversations,
  cronRemove,
  cronUpdate,
  cronUsage,
  cronMemory,
  cronDryRun,
  cronTemplate,
];

/** A refusal, worded so that a model can correct its call or knows to give up. */
export function correctionFor(toolName: string, { code, message, field }: Problem): string {
  const parameter = field === "schedule" && toolName === scheduleWakeup.name ? "when" : field;
  const where = parameter ? ` in “${parameter}”` : "";
  return `Error${where}: ${message} ${adviceOn(code, field)}`.trim();
}

function adviceOn(code: Problem["code"], field: string | undefined): string {
  if (code === "not-found") return "Call CronList for the ids.";
  if (field === "conversationSessionId") return "Call CronConversations for the ids.";
  return code === "invalid-input" ? "Nothing was changed. Correct it and call again." : "";
}

import type { Problem } from "@/lib/base/problem";
import { cronAdd, cronRemove, cronUpdate, scheduleWakeup } from "./changing";
import { cronDryRun } from "./dry-run";
import { cronMemory } from "./memory";
import { cronConversations, cronList } from "./reading";
import { cronTemplate } from "./template";
import type { Tool } from "./tool";
import { cronUsage } from "./usage";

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

import { ruleOf, type Agent } from "@/lib/agents/agent";
import { isSuspect, type Exposure } from "./exposure";
import type { PreparedCall } from "./tool";

const READ_OUTSIDE = "The model has read outside content, which may be trying to instruct it";

/** Why the owner must be asked before this call is made, or null if it goes ahead. */
export function reasonToAsk(
  tool: string,
  call: PreparedCall,
  agent: Agent | null,
  exposure: Exposure,
): string | null {
  const rule = ruleOf(agent, tool);
  if (agent && rule === "ask") return `The agent “${agent.name}” asks before it uses ${tool}.`;
  if (rule === "allow") return null;
  if (call.changesJobs && exposure.readOutside) return `${READ_OUTSIDE}, and this changes a job.`;
  if (call.url !== undefined && isSuspect(exposure, call.url, call.sendsMore))
    return `${READ_OUTSIDE}, and may have made up this request to a host that you did not name.`;
  return call.rule === "ask" ? (call.reason ?? "By default, a call like this one needs approval.") : null;
}

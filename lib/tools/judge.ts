import type { ToolCall } from "@/lib/agent/progress";
import { signatureOf } from "@/lib/agent/runaway";
import type { CallOutcome } from "@/lib/agent/toolset";
import { ruleOf } from "@/lib/agents/agent";
import type { ApprovalStatus } from "@/lib/approvals/definitions";
import { requestFor, type ApprovalRequest } from "@/lib/approvals/request";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import type { Exposure } from "./exposure";
import { prepareAt, type Offer } from "./offer";
import { reasonToAsk } from "./rule";
import { cleanedAt, type Site } from "./site";
import type { PreparedCall } from "./tool";

const DENIED = "The owner denied this call, so it was not made. Do not try it again, or by another way.";
const UNANSWERED = "It was not approved, so it was not made.";
const DRY = "This is a dry run, so the call was not made. Go on as if it was.";

/** What the runner has learned so far. It is plain data, since it waits with its run. */
export interface RunnerState {
  exposure: Exposure;
  /** The calls that the owner denied, which are not put to them again. */
  denied: string[];
  /** The request that the next call waits for. */
  asked?: ApprovalRequest;
}

export interface Hearing {
  site: Site;
  offer: Offer;
  state: RunnerState;
  /** Why no tool may be used any more, if a right has gone. */
  refusal?: (configuration: Configuration) => string | null;
  /** The owner's answer. `pending` ends the loop, to be resumed when there is one. */
  ask: (request: ApprovalRequest, isNew: boolean) => Promise<ApprovalStatus>;
}

export interface Permit extends Pick<CallOutcome, "summary" | "approvalId"> {
  prepared: PreparedCall;
  /** The owner approved this call, or the agent allows its tool. */
  chosen: boolean;
}

/** Leave to make the call now, or else what the model is told in its place. Throws a Problem for a bad call. */
export async function judge(
  hearing: Hearing,
  call: ToolCall,
  approved?: ApprovalRequest,
): Promise<Permit | CallOutcome> {
  const { site, offer, state } = hearing;
  const configuration = await throughOutage(site.log, () => site.configuration.current(site.database.sql));
  const refusal = hearing.refusal?.(configuration);
  if (refusal) return { state: "failed", output: refusal };

  const { prepared, agent } = await prepareAt(site, offer, call.name, call.input, configuration);
  const summary = cleanedAt(site, prepared.summary);
  const reason = reasonToAsk(call.name, prepared, agent, state.exposure);
  if (site.dry && (reason || prepared.writes))
    return { state: "dry", summary, output: reason ? `${DRY} A real run would ask its owner first.` : DRY };

  const earlier = approved ? undefined : state.asked;
  const chosen = approved !== undefined || ruleOf(agent, call.name) === "allow";
  const permit = { prepared, chosen, summary, approvalId: approved?.id };
  if (!reason && !earlier) return permit;
  if (state.denied.includes(signatureOf(call))) return { state: "denied", summary, output: DENIED };

  const input = cleanedAt(site, JSON.stringify(call.input ?? {}));
  const request = earlier ?? requestFor({ tool: call.name, input, summary, reason: reason ?? "" });
  // An approval is for the call as it was shown. If the same input now means something else, it is asked anew.
  if (approved?.summary === request.summary) return permit;

  state.asked = request;
  const about = { summary, approvalId: request.id };
  const answer = await hearing.ask(request, !earlier);
  // The answer may have taken long, so rights and rules are read again.
  if (answer === "approved") return judge(hearing, call, request);
  if (answer === "pending") return { ...about, state: "waiting", output: "" };
  if (answer === "denied") state.denied.push(signatureOf(call));
  return { ...about, state: "denied", output: answer === "denied" ? DENIED : UNANSWERED };
}

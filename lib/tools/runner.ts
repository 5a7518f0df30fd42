import type { ToolDefinition } from "@/lib/agent/abilities";
import type { ToolCall } from "@/lib/agent/progress";
import { signatureOf } from "@/lib/agent/runaway";
import type { CallOutcome, OfferedTools } from "@/lib/agent/toolset";
import { inputText, type CallEntry, type TranscriptEntry } from "@/lib/agent/transcript";
import type { ApprovalStatus } from "@/lib/approvals/definitions";
import type { ApprovalRequest } from "@/lib/approvals/request";
import { newId } from "@/lib/base/ids";
import { isProblem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import { cleaned } from "@/lib/secrets/mask";
import { noteRead, noteWritten, trustHost, type Exposure } from "./exposure";
import { prepareAt, type Offer } from "./offer";
import { reasonToAsk } from "./rule";
import type { Site } from "./site";
import type { PreparedCall, ToolResult } from "./tool";

const MOST_OUTPUT_CHARS = 40_000;

const STOPPED: CallOutcome = { state: "failed", output: "It was not called, because the work was stopped." };
const DENIED = "The owner denied this call, so it was not made. Do not try it again, or by another way.";

/** What the runner has learned so far. It is plain data, since it waits with its run. */
export interface RunnerState {
  exposure: Exposure;
  /** The calls that the owner denied, which are not put to them again. */
  denied: string[];
  /** The request that the next call waits for. */
  asked?: ApprovalRequest;
}

/** How a site keeps its record of calls and reaches its owner. */
export interface Journal {
  /** Stores a call as it now stands. False if the work was stopped or lost its lease, so that nothing may act. */
  record(entry: CallEntry, before: TranscriptEntry[], result?: ToolResult): Promise<boolean>;
  /** The owner's answer. `pending` ends the loop, to be resumed when there is one. */
  ask(request: ApprovalRequest, isNew: boolean): Promise<ApprovalStatus>;
  /** Why no tool may be used any more, if a right has gone. */
  refusal?(configuration: Configuration): string | null;
}

/** The one way that a model's tool call is made, in a run and in chat. */
export class ToolRunner implements OfferedTools {
  readonly definitions: ToolDefinition[];
  /** Made at the first call, which most runs never come to. */
  state: RunnerState | undefined;

  constructor(
    private readonly site: Site,
    private readonly offer: Offer,
    private readonly journal: Journal,
    private readonly firstState: () => RunnerState,
  ) {
    this.definitions = Array.from(offer.values(), ({ tool }) => tool);
  }

  async call(call: ToolCall, before: TranscriptEntry[]): Promise<CallOutcome> {
    const state = (this.state ??= this.firstState());
    const entry = { type: "tool-call", name: call.name, input: this.clean(inputText(call.input)) } as const;
    const record = (outcome: CallOutcome, result?: ToolResult): Promise<boolean> =>
      this.journal.record({ ...entry, ...outcome }, before, result);
    noteWritten(state.exposure, entry.input);

    const judged = await this.judge(call, entry.input, state, record).catch((error: unknown) => ({
      state: "failed" as const,
      output: this.explain(error),
    }));
    if ("state" in judged && judged.state === "waiting") return judged;
    delete state.asked;
    if (!("prepared" in judged)) return (await record(judged), judged);

    const { prepared, cleared, ...about } = judged;
    if (!(await record({ ...about, state: "started", output: "" })) || this.site.signal.aborted) {
      return (await record({ ...about, ...STOPPED }), { ...about, ...STOPPED });
    }
    if (prepared.url !== undefined && (cleared || !state.exposure.readOutside))
      trustHost(state.exposure, prepared.url);
    const result = await prepared
      .perform()
      .catch((error: unknown): ToolResult => ({ text: this.explain(error), failed: true }));

    const output = bounded(this.clean(result.text));
    state.exposure.readOutside ||= result.fromOutside === true;
    noteRead(state.exposure, output);
    const outcome = { ...about, state: result.failed ? "failed" : "done", output } as const;
    await record(outcome, result);
    return { ...outcome, fromOutside: result.fromOutside };
  }

  /** The call, if it may be made now, or else what the model is told in its place. */
  private async judge(
    call: ToolCall,
    input: string,
    state: RunnerState,
    record: (outcome: CallOutcome) => Promise<boolean>,
    approved?: ApprovalRequest,
  ): Promise<
    CallOutcome | { prepared: PreparedCall; cleared: boolean; summary: string; approvalId?: string }
  > {
    const { site, journal } = this;
    const configuration = await throughOutage(site.log, () => site.configuration.current(site.database.sql));
    const refusal = journal.refusal?.(configuration);
    if (refusal) return { state: "failed", output: refusal };
    const { prepared, agent } = await prepareAt(site, this.offer, call.name, call.input, configuration);
    const summary = this.clean(prepared.summary);
    // An approval is for the call as it was shown. If the same input now means something else, it is asked anew.
    if (approved?.summary === summary) return { prepared, cleared: true, summary, approvalId: approved.id };

    const reason = reasonToAsk(call.name, prepared, agent, state.exposure);
    if (site.dry && (reason || prepared.writes)) {
      const asks = reason ? " A real run would ask its owner first." : "";
      return {
        state: "dry",
        summary,
        output: `This is a dry run, so the call was not made. Go on as if it was.${asks}`,
      };
    }
    const earlier = approved ? undefined : state.asked;
    if (!reason && !earlier) return { prepared, cleared: false, summary };
    if (state.denied.includes(signatureOf(call))) return { state: "denied", summary, output: DENIED };

    const request = (state.asked = earlier ?? {
      id: newId(),
      tool: call.name,
      input,
      summary,
      reason: reason ?? "",
    });
    const about = { summary: request.summary, approvalId: request.id };
    if (!earlier && !(await record({ ...about, state: "waiting", output: "" }))) return STOPPED;
    switch (await journal.ask(request, !earlier)) {
      case "pending":
        return { ...about, state: "waiting", output: "" };
      case "approved":
        // The answer may have taken long, so rights and rules are read again.
        return this.judge(call, input, state, record, request);
      case "denied":
        state.denied.push(signatureOf(call));
        return { ...about, state: "denied", output: DENIED };
      default:
        return { ...about, state: "denied", output: "It was not approved in time, so it was not made." };
    }
  }

  private clean(text: string): string {
    const { configuration, place } = this.site;
    return cleaned(text, { mask: configuration.maskFor(place.actorId) });
  }

  private explain(error: unknown): string {
    if (isProblem(error)) return this.clean(error.message);
    if (this.site.signal.aborted) return "It was stopped before it finished.";
    const reference = newId();
    this.site.log.error({ err: error, reference }, "A tool failed.");
    return `The tool met an error. The server's log has it under ${reference}.`;
  }
}

function bounded(text: string): string {
  if (text.length <= MOST_OUTPUT_CHARS) return text;
  const start = text.slice(0, MOST_OUTPUT_CHARS).toWellFormed();
  return `${start}\n[… cut at ${MOST_OUTPUT_CHARS} of ${text.length} characters]`;
}

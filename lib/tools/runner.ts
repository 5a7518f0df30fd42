import type { ToolDefinition } from "@/lib/agent/abilities";
import type { ToolCall } from "@/lib/agent/progress";
import type { CallOutcome, OfferedTools } from "@/lib/agent/toolset";
import { inputText, type CallEntry, type TranscriptEntry } from "@/lib/agent/transcript";
import { newId } from "@/lib/base/ids";
import { isProblem } from "@/lib/base/problem";
import { isSuspectRedirect, noteResult, noteWritten, trustAddress } from "./exposure";
import { judge, type Hearing, type Permit, type RunnerState } from "./judge";
import type { Offer } from "./offer";
import { cleanedAt, type Site } from "./site";
import type { ToolResult } from "./tool";

const MOST_OUTPUT_CHARS = 40_000;

const STOPPED = { state: "failed", output: "It was not called, because the work was stopped." } as const;

/** How a site keeps its record of calls and reaches its owner. */
export interface Journal extends Pick<Hearing, "ask" | "refusal"> {
  /** Stores a call as it now stands. False if the work was stopped or lost its lease, so that nothing may act. */
  record(entry: CallEntry, before: TranscriptEntry[], result?: ToolResult): Promise<boolean>;
}

type Recorder = (outcome: CallOutcome, result?: ToolResult) => Promise<boolean>;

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
    const { site, offer, journal } = this;
    const state = (this.state ??= this.firstState());
    const entry = { type: "tool-call", name: call.name, input: inputText(call.input) } as const;
    const record: Recorder = (outcome, result) => journal.record({ ...entry, ...outcome }, before, result);
    noteWritten(state.exposure, entry.input);

    const ask: Hearing["ask"] = async (request, isNew) => {
      const waiting = {
        state: "waiting",
        output: "",
        summary: request.summary,
        approvalId: request.id,
      } as const;
      return !isNew || (await record(waiting)) ? journal.ask(request, isNew) : "cancelled";
    };
    const verdict = await judge({ site, offer, state, ask, refusal: journal.refusal }, call).catch(
      (error: unknown): CallOutcome => ({ state: "failed", output: this.explain(error) }),
    );
    if ("state" in verdict && verdict.state === "waiting") return verdict;
    delete state.asked;
    if ("prepared" in verdict) return this.perform(call.name, verdict, state, record);
    return { ...verdict, ends: !(await record(verdict)) };
  }

  private async perform(
    name: string,
    { prepared, chosen, ...about }: Permit,
    { exposure }: RunnerState,
    record: Recorder,
  ): Promise<CallOutcome> {
    if (!(await record({ ...about, state: "started", output: "" })) || this.site.signal.aborted) {
      await record({ ...about, ...STOPPED });
      return { ...about, ...STOPPED, ends: true };
    }
    const { url } = prepared;
    if (url !== undefined && !exposure.readOutside) trustAddress(exposure, url);
    const mayRedirect = (target: URL): boolean => {
      if (chosen || url === undefined || !isSuspectRedirect(exposure, new URL(url), target)) return true;
      // The model is told the address, and fetching it then asks.
      noteWritten(exposure, target.href);
      return false;
    };
    const result = await prepared
      .perform(mayRedirect)
      .catch((error: unknown): ToolResult => ({ text: this.explain(error), failed: true }));

    // Masked before it is cut, or the cut could leave half of a secret.
    const output = bounded(cleanedAt(this.site, result.text));
    // A refusal may quote an address of the model's making, so it holds no links.
    noteResult(exposure, name, result.failed ? "" : output, result.fromOutside);
    const outcome = { ...about, state: result.failed ? "failed" : "done", output } as const;
    return { ...outcome, fromOutside: result.fromOutside, ends: !(await record(outcome, result)) };
  }

  private explain(error: unknown): string {
    if (isProblem(error)) return bounded(cleanedAt(this.site, error.message));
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

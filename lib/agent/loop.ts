import type { ToolDefinition } from "./abilities";
import { markedAsOutside } from "./briefing";
import { brokeOff, failure, failureOf, type ModelFailure, refusesTools } from "./failure";
import type { Progress, ToolCall } from "./progress";
import { type LoopRecord, recordOf, type Step } from "./record";
import { runaway } from "./runaway";
import { takeStep, type StepRequest } from "./step";
import { toolSetOf, type CallOutcome, type OfferedTools } from "./toolset";
import { inputText } from "./transcript";

/** A call to it ends the loop, after the other calls of its step and with no further model call. */
export interface FinalTool extends ToolDefinition {
  output: string;
}

export interface GuardedCall {
  /** Of the instructions, the messages and the tools. */
  bytes: number;
  make: (maxOutputTokens?: number) => Promise<Step>;
}

export interface LoopRequest extends StepRequest {
  tools?: OfferedTools;
  finalTools?: FinalTool[];
  /** Makes each model call, or gives a reason not to, which ends the loop as a `limit`. */
  guard?: (call: GuardedCall) => Promise<Step | string>;
  /** Told of each step that the loop goes on from, before its tools are called. */
  beforeTools?: (step: Step) => Promise<void>;
}

export type LoopStop =
  | { kind: "limit"; message: string }
  | { kind: "waiting" }
  | { kind: "aborted" }
  | { kind: "error"; failure: ModelFailure };

export type LoopEnd =
  | { kind: "reply"; text: string; truncated: boolean }
  | { kind: "final-tool"; name: string; input: unknown }
  | LoopStop;

/**
 * Calls the model and its tools until it has answered, carrying `progress` on from wherever it stands.
 * Never throws; the record covers a failed loop too.
 */
export async function runLoop(request: LoopRequest): Promise<{ record: LoopRecord; end: LoopEnd }> {
  const steps: Step[] = [];
  const resumed = request.progress.steps.length > 0;
  let broke = false;
  const end = await advance(request, steps).catch((error: unknown): LoopEnd => {
    broke = brokeOff(error);
    if (request.signal.aborted) return { kind: "aborted" };
    return { kind: "error", failure: failureOf(error, request.model.apiKey) };
  });
  const record = recordOf(steps);
  record.acted ||= resumed || broke;
  return { record, end };
}

async function advance(request: LoopRequest, steps: Step[]): Promise<LoopEnd> {
  const { progress, tools, finalTools = [], guard } = request;
  const definitions = [...finalTools, ...(tools?.definitions ?? [])];
  const toolSet = toolSetOf(definitions);
  const make = (maxOutputTokens?: number): Promise<Step> =>
    takeStep(request, toolSet, maxOutputTokens).catch((error: unknown) => {
      if (progress.steps.length > 0 || !refusesTools(error)) throw error;
      return takeStep(request, {}, maxOutputTokens);
    });
  for (;;) {
    const ended = await answerCalls(request, finalTools);
    if (ended) return ended;

    const step = await (guard ? guard({ bytes: bytesOf(progress, definitions), make }) : make());
    if (typeof step === "string") return { kind: "limit", message: step };
    steps.push(step);
    if (step.text.trim()) progress.transcript.push({ type: "text", text: step.text });
    // The calls of an answer that broke off may have lost their arguments.
    if (step.toolCalls.length === 0 || endedMidway(step)) return endOf(step);

    const calls = step.toolCalls.map(({ toolCallId, toolName, input }): ToolCall => ({
      id: toolCallId,
      name: toolName,
      input,
    }));
    progress.messages.push(...step.response.messages.filter(({ role }) => role === "assistant"));
    progress.steps.push(calls);
    progress.answered = 0;
    const onlyEnds = calls.every((call) => finalTools.some(({ name }) => name === call.name));
    const limit = onlyEnds ? null : runaway(progress.steps);
    if (limit) return { kind: "limit", message: limit };
    if (!onlyEnds) await request.beforeTools?.(step);
  }
}

function bytesOf({ instructions, messages }: Progress, definitions: ToolDefinition[]): number {
  const tools = definitions.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return Buffer.byteLength(JSON.stringify([instructions, messages, tools]));
}

/** One at a time, in the model's order, so that a call that waits leaves each other one either made or not begun. */
async function answerCalls(
  { progress, tools, signal }: LoopRequest,
  finalTools: FinalTool[],
): Promise<LoopEnd | null> {
  const calls = progress.steps.at(-1) ?? [];
  for (const call of calls.slice(progress.answered)) {
    signal.throwIfAborted();
    const output = finalTools.find(({ name }) => name === call.name)?.output;
    const outcome: CallOutcome = output
      ? { output }
      : await (tools?.call(call, progress.transcript) ?? unavailable(call));
    if (outcome.state === "waiting") return { kind: "waiting" };
    addResult(progress, call, outcome);
    if (outcome.ends) return { kind: "aborted" };
  }
  signal.throwIfAborted();
  for (const { name } of finalTools) {
    const call = calls.find((made) => made.name === name);
    if (call) return { kind: "final-tool", name, input: call.input };
  }
  return null;
}

function unavailable({ name }: ToolCall): CallOutcome {
  return { state: "failed", output: `The tool ${name} is unavailable.` };
}

function addResult(
  progress: Progress,
  call: ToolCall,
  { fromOutside, ends: _ends, ...outcome }: CallOutcome,
): void {
  const value = fromOutside ? markedAsOutside(outcome.output) : outcome.output || "(no output)";
  progress.messages.push({
    role: "tool",
    content: [
      { type: "tool-result", toolCallId: call.id, toolName: call.name, output: { type: "text", value } },
    ],
  });
  progress.transcript.push({ type: "tool-call", name: call.name, input: inputText(call.input), ...outcome });
  progress.answered++;
}

function endedMidway({ finishReason, rawFinishReason }: Step): boolean {
  return finishReason === "error" || finishReason === "interrupted" || rawFinishReason === "error";
}

function endOf(last: Step): LoopEnd {
  if (last.finishReason === "content-filter") {
    const message = "The model refused to answer, or the provider's filter stopped it. Reword the prompt.";
    return { kind: "error", failure: failure("bad-request", message) };
  }
  if (endedMidway(last)) {
    return {
      kind: "error",
      failure: failure("temporary", "The provider failed in the middle of its answer."),
    };
  }
  const truncated = last.finishReason === "length" || last.rawFinishReason === "pause_turn";
  return { kind: "reply", text: withoutThinking(last.text).trim(), truncated };
}

/** Local servers often leave a reasoning model's thoughts at the start of its reply. */
export function withoutThinking(text: string): string {
  return text.replace(/^\s*<think>[\s\S]*?(<\/think>|$)/, "");
}

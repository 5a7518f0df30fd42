import { generateText, type ToolSet } from "ai";
import { errorInsideAnswer } from "./failure";
import { languageModel, type ModelAccess } from "./model";
import type { Progress } from "./progress";
import { readProviderError } from "./provider-error";
import type { Step } from "./record";
import { streamStep } from "./stream";

// The SDK would print its warnings to the console, between the lines of the JSON log.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface StepRequest {
  model: ModelAccess;
  progress: Progress;
  signal: AbortSignal;
  /** Makes the model stream, and is given its text as it comes. */
  onText?: (text: string) => void;
}

/** One call of the model. Throws what went wrong. */
export async function takeStep(
  { model, progress, signal, onText }: StepRequest,
  tools: ToolSet,
  maxOutputTokens?: number,
): Promise<Step> {
  const call = {
    model: await languageModel(model),
    instructions: progress.instructions,
    messages: progress.messages,
    tools,
    maxOutputTokens,
    maxRetries: 0,
    abortSignal: signal,
    // Left on, it prepares events for each call though nothing listens.
    telemetry: { isEnabled: false },
  };
  const step = onText
    ? await streamStep(call, model, onText)
    : (await generateText({ ...call, include: { responseBody: true } })).finalStep;
  const { body } = step.response;
  // The Google package takes an error inside a 200 for an empty reply.
  if (step.content.length === 0 && readProviderError(body)) throw errorInsideAnswer(body);
  return step;
}

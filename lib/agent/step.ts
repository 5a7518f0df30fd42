import { APICallError, generateText, modelMessageSchema, type ToolSet } from "ai";
import { languageModel, type ModelAccess } from "./model";
import type { Progress } from "./progress";
import { readProviderError } from "./provider-error";
import type { Step } from "./record";
import { streamSteps } from "./stream";

// The SDK would print its warnings to the console, between the lines of the JSON log.
globalThis.AI_SDK_LOG_WARNINGS = false;

// The SDK validates each prompt, and zod walks that whole schema every time until its one lazy part has been used.
modelMessageSchema.parse({ role: "user", content: "", providerOptions: { any: { value: 0 } } });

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
    system: progress.instructions,
    messages: progress.messages,
    tools,
    maxOutputTokens,
    maxRetries: 0,
    abortSignal: signal,
  };
  const { steps } = await (onText ? streamSteps(call, model, onText) : generateText(call));
  const step = steps[0] as Step;
  const { body } = step.response;
  // The Google package takes an error inside a 200 for an empty reply.
  if (step.content.length === 0 && readProviderError(body)) {
    const details = { url: "", requestBodyValues: null, statusCode: 200, responseBody: JSON.stringify(body) };
    throw new APICallError({ message: "The provider reported an error.", ...details });
  }
  return step;
}

import type { StepResult, ToolSet } from "ai";

export type Step = StepResult<ToolSet>;

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** Of one call of the loop. What it used before it was resumed is not counted again. */
export interface LoopRecord {
  usage: Usage;
  /** The model id that the provider says ran. */
  answeredBy: string | null;
  /** The model produced something, or may have, so asking again could repeat work. */
  acted: boolean;
}

export function recordOf(steps: Step[]): LoopRecord {
  const last = steps.at(-1);
  const total = (count: keyof Usage): number =>
    steps.reduce((sum, step) => sum + (step.usage[count] ?? 0), 0);
  return {
    usage: { inputTokens: total("inputTokens"), outputTokens: total("outputTokens") },
    answeredBy: last ? modelThatRan(last) : null,
    acted: last !== undefined,
  };
}

function modelThatRan({ response }: Step): string {
  // The Google package does not pass on the model that the answer names.
  const version = (response.body as { modelVersion?: unknown } | undefined)?.modelVersion;
  return typeof version === "string" ? version : response.modelId;
}

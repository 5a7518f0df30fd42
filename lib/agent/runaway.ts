import type { ToolCall } from "./progress";

const MAX_STEPS = 20;
const MAX_CALLS = 100;
const MAX_REPEATS = 3;

/** Why the calls of the last step must not be made, or null if they may. */
export function runaway(steps: ToolCall[][]): string | null {
  if (steps.length >= MAX_STEPS) return `The model was stopped after ${MAX_STEPS} steps without an answer.`;
  const signed = steps.map((calls) => calls.map(signatureOf));
  const calls = signed.flat();
  if (calls.length > MAX_CALLS) return `The model was stopped for asking for over ${MAX_CALLS} tool calls.`;
  return repeats(calls) || repeats(signed.map(String))
    ? `The model was stopped for making the same tool call ${MAX_REPEATS} times.`
    : null;
}

export function signatureOf({ name, input }: ToolCall): string {
  return JSON.stringify([name, input]);
}

function repeats(items: string[]): boolean {
  let inARow = 0;
  return items.some((item, index) => (inARow = item === items[index - 1] ? inARow + 1 : 1) === MAX_REPEATS);
}

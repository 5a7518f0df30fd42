import { dataFor, instructionsFor, type RunFacts, type Turn, turnsBeforePrompt } from "./briefing";
import { failure, failureOf } from "./failure";
import { type FinalTool, type LoopEnd, type LoopRequest, type LoopStop, runLoop } from "./loop";
import { type Progress, startProgress } from "./progress";
import { type LoopRecord, recordOf } from "./record";
import { isSilence } from "./silence";
import type { TranscriptEntry } from "./transcript";

export interface PromptRequest extends Pick<
  LoopRequest,
  "model" | "tools" | "signal" | "guard" | "beforeTools"
> {
  prompt: string;
  checkOutput: string | null;
  history: Turn[];
  skill?: string;
  /** What the job's agent adds to the instructions. */
  agent?: string;
  facts: RunFacts;
  /** Where an earlier stage left off. */
  progress?: Progress;
}

type Verdict =
  | { kind: "result"; text: string; truncated: boolean }
  | { kind: "quiet" }
  | { kind: "reported"; message: string }
  | LoopStop;

export type PromptOutcome = LoopRecord & Verdict & { transcript: TranscriptEntry[]; progress?: Progress };

// Plain JSON Schema, built once: the SDK converts a zod schema again on every call. Inputs are not validated,
// since a clumsy call still says what the model meant. Failure is first, and so wins if both are called.
const FINAL_TOOLS: FinalTool[] = [
  {
    name: "report_failure",
    description: "Ends the run as failed. Call it when you cannot do the task.",
    inputSchema: {
      type: "object",
      properties: { reason: { type: "string", description: "What went wrong, for the job's owner." } },
      required: ["reason"],
    },
    output: "The run ends as failed.",
  },
  {
    name: "nothing_to_report",
    description: "Ends the run and delivers nothing. Call it when there is nothing worth sending.",
    inputSchema: { type: "object", properties: {} },
    output: "The run ends quietly.",
  },
];

/** Never throws. */
export async function runScheduledPrompt(request: PromptRequest): Promise<PromptOutcome> {
  try {
    return await ask(request);
  } catch (error) {
    return {
      ...recordOf([]),
      transcript: [],
      kind: "error",
      failure: failureOf(error, request.model.apiKey),
    };
  }
}

async function ask(request: PromptRequest): Promise<PromptOutcome> {
  const progress = request.progress ?? begin(request);
  const { record, end } = await runLoop({ ...request, progress, finalTools: FINAL_TOOLS });
  return { ...record, progress, transcript: progress.transcript, ...verdictOf(end, progress) };
}

function begin({ prompt, checkOutput, history, skill, agent, facts }: PromptRequest): Progress {
  const instructions = instructionsFor(facts, skill, agent);
  const data = dataFor(checkOutput, facts);
  const turns: Turn[] = [...turnsBeforePrompt(history, data), { role: "user", text: prompt }];
  const progress = startProgress(
    instructions,
    turns.map(({ role, text }) => ({ role, content: text })),
  );
  // The data and the history are stored elsewhere, and would multiply the size of every run.
  progress.transcript.push({ type: "instructions", text: instructions }, { type: "prompt", text: prompt });
  return progress;
}

function verdictOf(end: LoopEnd, { steps }: Progress): Verdict {
  if (end.kind === "final-tool") {
    return end.name === "report_failure"
      ? { kind: "reported", message: reasonIn(end.input) }
      : { kind: "quiet" };
  }
  if (end.kind !== "reply") return end;
  if (isSilence(end.text)) return { kind: "quiet" };
  if (end.text) return { kind: "result", text: end.text, truncated: end.truncated };
  if (end.truncated)
    return { kind: "limit", message: "The model reached its token limit before it wrote a reply." };
  // It did its work through its tools, and has nothing to add.
  if (steps.length > 0) return { kind: "quiet" };
  const message = "The model's reply was empty. Reword the prompt, or choose another model.";
  return { kind: "error", failure: failure("bad-request", message) };
}

/** Models rename the parameter, or send a bare string. */
function reasonIn(input: unknown): string {
  const values =
    input && typeof input === "object"
      ? [(input as { reason?: unknown }).reason, ...Object.values(input as Record<string, unknown>)]
      : [input];
  const reason = values.find((value): value is string => typeof value === "string" && value.trim() !== "");
  return reason?.trim() ?? "The model said that it could not do the task, and gave no reason.";
}

import { jsonSchema, tool, type Tool, type ToolSet } from "ai";
import type { ToolDefinition } from "./abilities";
import type { ToolCall } from "./progress";
import type { CallEntry, TranscriptEntry } from "./transcript";

export interface CallOutcome extends Pick<CallEntry, "output" | "state" | "summary" | "approvalId"> {
  /** The output may be trying to instruct the model. */
  fromOutside?: boolean;
  /** The work was stopped or lost its lease, so the model is asked nothing more. */
  ends?: boolean;
}

export interface OfferedTools {
  definitions: ToolDefinition[];
  /** Validates the input itself, so that a refusal can say how to correct it. `before` is all that led to it. */
  call(call: ToolCall, before: TranscriptEntry[]): Promise<CallOutcome>;
}

// By its schema, which stays the same object even where a tool is bound anew to each run.
const built = new WeakMap<ToolDefinition["inputSchema"], Tool>();

/** With no `execute`, so the SDK only reports a call and the loop decides when it is made. */
export function toolSetOf(definitions: ToolDefinition[]): ToolSet {
  const tools: ToolSet = {};
  for (const { name, description, inputSchema } of definitions) {
    let known = built.get(inputSchema);
    if (known?.description !== description) {
      known = tool({ description, inputSchema: jsonSchema(inputSchema) });
      built.set(inputSchema, known);
    }
    tools[name] = known;
  }
  return tools;
}

import type { AssistantContent, ModelMessage } from "ai";
import type { TranscriptEntry } from "./transcript";

export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

/** How far a loop has come. It is plain data, so that another process can carry on from it and repeat nothing. */
export interface Progress {
  instructions: string;
  /** As the SDK gave them, with each provider's own metadata, such as the signatures of its reasoning. */
  messages: ModelMessage[];
  /** The tool calls of each of the model's answers. */
  steps: ToolCall[][];
  /** How many calls of the last step have their result. */
  answered: number;
  transcript: TranscriptEntry[];
}

export function startProgress(instructions: string, messages: ModelMessage[]): Progress {
  return { instructions, messages, steps: [], answered: 0, transcript: [] };
}

/** For another model to carry on from. Reasoning and item ids are only good with the one that gave them. */
export function portable(progress: Progress): Progress {
  const plain = (content: Exclude<AssistantContent, string>): AssistantContent =>
    content
      .filter(({ type }) => type !== "reasoning")
      .map((part) => ({ ...part, providerOptions: undefined }));
  const messages = progress.messages.map((message) =>
    message.role === "assistant" && typeof message.content !== "string"
      ? { ...message, content: plain(message.content) }
      : message,
  );
  return { ...progress, messages };
}

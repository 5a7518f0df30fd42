import {
  InvalidResponseDataError,
  NoOutputGeneratedError,
  simulateStreamingMiddleware,
  StreamProviderError,
  streamText,
  wrapLanguageModel,
  type LanguageModel,
} from "ai";
import { errorInsideAnswer } from "./failure";
import { languageModel, type ModelAccess } from "./model";
import { BrokenAnswer } from "./provider-fetch";
import type { Step } from "./record";
import { NotStreamed } from "./streaming-fetch";

type Call = Parameters<typeof streamText>[0];

/** `generateText`, with the reply's text passed on as it comes. It too throws what went wrong. */
export async function streamStep(
  call: Call,
  access: ModelAccess,
  onText: (text: string) => void,
): Promise<Step> {
  let began = false;

  async function read(model: LanguageModel): Promise<Step> {
    // Errors come as parts too, and the SDK's own handler would print them.
    const result = streamText({ ...call, model, onError: () => undefined });
    for await (const part of result.stream) {
      if (part.type === "error") throw asError(part.error);
      if (part.type === "start-step") began = true;
      if (part.type === "text-delta") onText(part.text);
    }
    call.abortSignal?.throwIfAborted();
    return result.finalStep;
  }

  return read(await languageModel(access, { streams: true })).catch((error: unknown) => {
    if (began || !(error instanceof NotStreamed)) throw error;
    const model = call.model as Parameters<typeof wrapLanguageModel>[0]["model"];
    return read(wrapLanguageModel({ model, middleware: simulateStreamingMiddleware() }));
  });
}

/** An error event inside a stream is classed like any inside a 200. */
function asError(error: unknown): Error {
  if (StreamProviderError.isInstance(error)) {
    const { message, type, code, statusCode: status } = error;
    return errorInsideAnswer({ error: { message, type, code, status } });
  }
  const endedEarly =
    NoOutputGeneratedError.isInstance(error) ||
    (InvalidResponseDataError.isInstance(error) && error.data === undefined);
  if (endedEarly) return new BrokenAnswer();
  return error instanceof Error ? error : errorInsideAnswer({ error });
}

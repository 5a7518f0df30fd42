import { failure, type ModelFailure } from "./failure";
import { runLoop } from "./loop";
import type { ModelAccess } from "./model";
import { startProgress } from "./progress";

export const TOO_SLOW = failure(
  "temporary",
  "The provider did not answer in time. A local model may still be loading.",
);

/** Asks the model for a word, by the same path as a run. Never throws. */
export async function probeModel(
  access: ModelAccess,
  signal: AbortSignal,
): Promise<{ ok: true; reply: string } | { ok: false; failure: ModelFailure }> {
  const { end } = await runLoop({
    model: access,
    progress: startProgress("This is a connection test.", [
      { role: "user", content: "Reply with the single word OK." },
    ]),
    signal,
  });
  if (end.kind === "reply" && end.text) return { ok: true, reply: end.text };
  if (end.kind === "error") return { ok: false, failure: end.failure };
  if (end.kind === "aborted") return { ok: false, failure: TOO_SLOW };
  return {
    ok: false,
    failure: failure("bad-request", "The model answered with no text. Choose a chat model."),
  };
}

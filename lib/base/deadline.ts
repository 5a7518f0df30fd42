import { setMaxListeners } from "node:events";

/** Not AbortSignal.any, which refuses grammy's imitation signals. */
export async function withDeadline<Result>(
  seconds: number,
  signals: AbortSignal[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController();
  const stop = (): void => deadline.abort("the send was stopped");
  const timer = setTimeout(() => deadline.abort(`timed out after ${seconds} s`), seconds * 1000);
  for (const signal of signals) {
    // Parallel sends share one shutdown signal, and Node would warn of a leak at the eleventh.
    if (signal instanceof AbortSignal) setMaxListeners(0, signal);
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
  }
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
    for (const signal of signals) signal.removeEventListener("abort", stop);
  }
}

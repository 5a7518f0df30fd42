import { constants } from "node:os";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One Ctrl-C arrives twice under npm: from the terminal, and again passed on. */
const ECHO_MS = 500;

/** Resolves at the first request to stop, and calls `hurry` at each later one. */
export function stopRequested(hurry: () => void): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;

    function onSignal(): void {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) hurry();
      resolve();
    }

    for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  });
}

/** A signal's default ending skips the `exit` handlers, and so would leave drafts behind. */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

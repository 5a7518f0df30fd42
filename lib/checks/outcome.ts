import type { ShellEnd, ShellResult } from "./protocol";

export type CheckOutcome =
  | { kind: "work"; output: string }
  | { kind: "nothing-new" }
  | { kind: "failed"; message: string; output: string }
  | { kind: "aborted" };

export function outcomeOf({ end, stdout, stderr }: ShellResult, timeoutMs: number): CheckOutcome {
  if (end.kind === "stopped") return { kind: "aborted" };
  if (end.kind === "exited") {
    if (end.code === 0) return stdout ? { kind: "work", output: stdout } : { kind: "nothing-new" };
    // This is how grep says that nothing matched.
    if (end.code === 1 && !stdout && !stderr) return { kind: "nothing-new" };
  }
  const message = `The check ${whatHappened(end, timeoutMs)}${stderr && end.kind !== "broken" ? `: ${stderr}` : "."}`;
  return { kind: "failed", message, output: stdout };
}

export function whatHappened(end: ShellEnd, timeoutMs: number): string {
  switch (end.kind) {
    case "exited":
      return `ended with exit code ${end.code}`;
    case "signalled":
      return `was killed by ${end.signal}`;
    case "timed-out":
      return `timed out after ${timeoutMs / 1000} s`;
    case "stopped":
      return "was stopped";
    case "exceeded":
      return `was stopped because ${end.cause}`;
    case "broken":
      return `could not run: ${end.cause}`;
  }
}

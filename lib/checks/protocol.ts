// What the worker and the spawner say to each other. Every shell that is started gets exactly one report.

import type { Account } from "@/lib/base/as-account";
import type { SandboxLimits } from "@/lib/projects/definitions";

export interface Sandbox {
  /** Bubblewrap. */
  program: string;
  /** Whom it runs as, if not as Belfry's own user. */
  account: Account | undefined;
  network: boolean;
  dataFolder: string;
  limits: SandboxLimits;
}

export interface Shell {
  command: string;
  cwd: string;
  /** Confines the command to `cwd`. */
  sandbox?: Sandbox;
  /** The whole environment; nothing is inherited. */
  env: Record<string, string>;
  timeoutMs: number;
  maxOutputChars: number;
}

export type ShellEnd =
  | { kind: "exited"; code: number }
  | { kind: "signalled"; signal: string }
  | { kind: "timed-out" }
  | { kind: "exceeded"; cause: string }
  | { kind: "stopped" }
  | { kind: "broken"; cause: string };

/** Both streams are already bounded, and are empty if they held only whitespace. */
export interface ShellResult {
  end: ShellEnd;
  stdout: string;
  stderr: string;
}

export type Order = { type: "start"; id: number; shell: Shell } | { type: "stop"; id: number };

export interface Report {
  id: number;
  result: ShellResult;
}

import { availableParallelism } from "node:os";
import { messageOf } from "@/lib/base/problem";
import { maskPrinted } from "@/lib/secrets/mask";
import { type CheckOutcome, outcomeOf } from "./outcome";
import type { ShellResult } from "./protocol";
import { type Confinement, prepareSandbox, SANDBOX_ENVIRONMENT } from "./sandbox/prepare";
import { SpawnerClient } from "./spawner-client";

export type { CheckOutcome };

const INHERITED = /^(PATH|HOME|LANG|LANGUAGE|LC_[A-Z]+)$/;

// A spawner is blocked while each shell starts, so a burst needs one for each core.
const MOST_SPAWNERS = Math.min(availableParallelism(), 4);
const BUSY_SHELLS = 32;

export interface CheckRequest {
  command: string;
  cwd: string;
  /** Runs it in a sandbox that sees only `cwd`, or not at all. */
  confinement?: Confinement;
  /** The job's secrets. */
  env?: Record<string, string>;
  timeoutMs: number;
  maxOutputChars: number;
  signal: AbortSignal;
}

export interface CheckRunner {
  /** Never throws. */
  run(request: CheckRequest): Promise<CheckOutcome>;
  /** As `run`, for a command that is not judged as a check. */
  execute(request: CheckRequest): Promise<ShellResult>;
  /** Aborts the checks that are running, and any that are asked for later. */
  close(): Promise<void>;
}

export function createCheckRunner(): CheckRunner {
  const inherited = inheritedEnvironment();
  let spawners: SpawnerClient[] = [];
  let closed = false;

  function leastBusySpawner(): SpawnerClient {
    spawners = spawners.filter((spawner) => spawner.usable).sort((a, b) => a.running - b.running);
    const [idlest] = spawners;
    if (idlest && (idlest.running < BUSY_SHELLS || spawners.length >= MOST_SPAWNERS)) return idlest;
    const added = new SpawnerClient();
    spawners.push(added);
    return added;
  }

  async function execute(request: CheckRequest): Promise<ShellResult> {
    const { command, cwd, confinement, env, timeoutMs, maxOutputChars, signal } = request;
    try {
      const shell = {
        // To sh, the carriage return in a command pasted from Windows is part of the last word.
        command: command.replaceAll("\r\n", "\n"),
        cwd,
        sandbox: confinement && (await prepareSandbox(cwd, confinement)),
        env: { ...(confinement ? SANDBOX_ENVIRONMENT : inherited), ...env },
        timeoutMs,
        maxOutputChars,
      };
      if (closed || signal.aborted) return { end: { kind: "stopped" }, stdout: "", stderr: "" };
      const { end, stdout, stderr } = await leastBusySpawner().run(shell, signal);
      const secrets = Object.values(env ?? {});
      return { end, stdout: maskPrinted(stdout, secrets), stderr: maskPrinted(stderr, secrets) };
    } catch (error) {
      return { end: { kind: "broken", cause: messageOf(error) }, stdout: "", stderr: "" };
    }
  }

  return {
    execute,
    run: async (request) => outcomeOf(await execute(request), request.timeoutMs),

    async close() {
      closed = true;
      await Promise.all(spawners.map((spawner) => spawner.close()));
    },
  };
}

export function inheritedEnvironment(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value && INHERITED.test(name) ? [[name, value]] : [],
    ),
  );
}

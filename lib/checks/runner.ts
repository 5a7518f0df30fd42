import { availableParallelism } from "node:os";
import { messageOf } from "@/lib/base/problem";
import { type CheckOutcome, outcomeOf } from "./outcome";
import { SpawnerClient } from "./spawner-client";

export type { CheckOutcome };

const INHERITED = /^(PATH|HOME|LANG|LANGUAGE|LC_[A-Z]+)$/;

// A spawner is blocked while each shell starts, so a burst needs one for each core.
const MOST_SPAWNERS = Math.min(availableParallelism(), 4);
const BUSY_SHELLS = 32;

interface CheckRequest {
  command: string;
  cwd: string;
  /** The job's secrets. */
  env?: Record<string, string>;
  timeoutMs: number;
  maxOutputChars: number;
  signal: AbortSignal;
}

export interface CheckRunner {
  /** Never throws. */
  run(request: CheckRequest): Promise<CheckOutcome>;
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

  return {
    async run({ command, cwd, env, timeoutMs, maxOutputChars, signal }) {
      if (closed || signal.aborted) return { kind: "aborted" };
      const shell = {
        // To sh, the carriage return in a command pasted from Windows is part of the last word.
        command: command.replaceAll("\r\n", "\n"),
        cwd,
        env: { ...inherited, ...env },
        timeoutMs,
        maxOutputChars,
      };
      try {
        return outcomeOf(await leastBusySpawner().run(shell, signal), timeoutMs);
      } catch (error) {
        return outcomeOf(
          { end: { kind: "broken", cause: messageOf(error) }, stdout: "", stderr: "" },
          timeoutMs,
        );
      }
    },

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

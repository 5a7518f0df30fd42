import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { capture } from "./capture";
import type { Shell, ShellEnd, ShellResult } from "./protocol";
import { type Reaper, SIGN_IN } from "./reaper";
import { type Launched, launchSandbox } from "./sandbox/launch";

const MAX_STDERR_CHARS = 2000;
// Only a process that left the group, as a daemon does, can hold the pipes open this long.
const PIPE_GRACE_MS = 100;

export interface RunningShell {
  result: Promise<ShellResult>;
  stop(): void;
}

/** Runs a command in a process group of its own, which is killed however the shell ends. */
export function startShell(shell: Shell, reaper: Reaper): RunningShell {
  let launched: Launched;
  try {
    launched = shell.sandbox ? launchSandbox(shell, shell.sandbox, reaper) : launchOnHost(shell, reaper);
  } catch (error) {
    return notStarted(shell, Promise.resolve(error as NodeJS.ErrnoException));
  }
  const { child } = launched;
  const { pid: group, stdout, stderr } = child;
  if (group === undefined || !stdout || !stderr) {
    return notStarted(shell, new Promise((resolve) => child.once("error", resolve)));
  }

  const output = capture(stdout, shell.maxOutputChars);
  const errors = capture(stderr, MAX_STDERR_CHARS);
  let end: ShellEnd | undefined;
  const endAs = (cause: ShellEnd): ShellEnd => {
    if (!end) killGroup(group);
    return (end ??= cause);
  };
  const timeout = setTimeout(() => endAs({ kind: "timed-out" }), shell.timeoutMs);
  launched.watch?.((cause) => endAs({ kind: "exceeded", cause }));

  const result = new Promise<ShellResult>((resolve) => {
    child.once("exit", (code, signal) => {
      clearTimeout(timeout);
      const end = endAs(
        code === null ? { kind: "signalled", signal: String(signal) } : { kind: "exited", code },
      );
      reaper.forget(group);
      output.hurry();
      errors.hurry();
      // The immediate lets a busy event loop read the pipes once more before they are dropped.
      const dropPipes = (): void => [stdout, stderr].forEach((pipe) => pipe.destroy());
      const grace = setTimeout(() => setImmediate(dropPipes), PIPE_GRACE_MS);
      child.once("close", () => {
        clearTimeout(grace);
        const stderr = errors.text();
        resolve({ end: launched.explain?.(end, stderr) ?? end, stdout: output.text(), stderr });
      });
    });
  });
  return { result, stop: () => void endAs({ kind: "stopped" }) };
}

function launchOnHost({ command, cwd, env }: Shell, reaper: Reaper): Launched {
  const child = spawn("/bin/sh", ["-c", SIGN_IN + command], {
    cwd,
    env: env as NodeJS.ProcessEnv,
    detached: true,
    stdio: ["ignore", "pipe", "pipe", reaper.input],
  });
  return { child };
}

function killGroup(group: number): void {
  try {
    process.kill(-group, "SIGKILL");
  } catch {
    // Nothing was left of it.
  }
}

function notStarted(shell: Shell, failure: Promise<NodeJS.ErrnoException>): RunningShell {
  const result = failure.then((error): ShellResult => ({
    end: { kind: "broken", cause: causeOf(error, shell) },
    stdout: "",
    stderr: "",
  }));
  return { result, stop() {} };
}

/** Goes by the code, since Node's own message may quote a secret from the environment. */
function causeOf({ code }: NodeJS.ErrnoException, { cwd }: Shell): string {
  if (code === "ERR_INVALID_ARG_VALUE") return "its command or a secret holds a NUL character";
  if (code === "E2BIG") return "its command or a secret is too long";
  if (!existsSync(cwd)) return `its folder ${cwd} does not exist`;
  return `the shell did not start (${code})`;
}

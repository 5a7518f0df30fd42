import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { SANDBOX_HOME } from "@/lib/projects/definitions";
import type { Sandbox, Shell, ShellEnd } from "../protocol";
import { type Reaper, SIGN_IN } from "../reaper";
import { mountArguments } from "./arguments";
import { routeTo } from "./route";
import { seccompFilter } from "./seccomp";
import { watchdogOver } from "./watchdog";

const WATCH_MS = 50;
const MB = 2 ** 20;
const SCRIPT = "/run/command";
const [STATUS_FD, FIRST_INPUT_FD] = [4, 5];

// Should memory run out between two looks of the watchdog, the kernel ends the sandbox and not the database.
const ENTER = `${SIGN_IN}echo 1000 2>/dev/null >/proc/self/oom_score_adj; exec nice "$@"`;

// Node's streams are sockets, on which `echo >/dev/stderr` fails. These put a pipe in front of each.
const THROUGH_PIPES = ["sh", "-c", '{ "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat', "sh"];

export interface Launched {
  child: ChildProcess;
  /** Calls back with the limit that the command has passed, until it ends. */
  watch?(onExceeded: (cause: string) => void): void;
  /** What an end really was, once everything that the child wrote has been read. */
  explain?(end: ShellEnd, stderr: string): ShellEnd;
}

export function launchSandbox(shell: Shell, sandbox: Sandbox, reaper: Reaper): Launched {
  const { program, account, network, limits } = sandbox;
  const { wrapper, source } = routeTo(shell.cwd, account);
  const files = Object.entries({ [SCRIPT]: scriptOf(shell), ...identityFiles(sandbox) });
  const inputs = [seccompFilter(), ...files.map(([, content]) => content)];
  const bubblewrap = [
    // With no --new-session its first process stays in our group, and killing that one ends all the others.
    // The group has no terminal for a command to reach.
    ...["--unshare-all", "--unshare-user", ...(network ? ["--share-net"] : []), "--hostname", "sandbox"],
    ...["--die-with-parent", "--cap-drop", "ALL", "--json-status-fd", STATUS_FD, "--seccomp", FIRST_INPUT_FD],
    ...mountArguments(source, sandbox),
    ...files.flatMap(([file], index) => ["--file", FIRST_INPUT_FD + 1 + index, file]),
    ...["--remount-ro", "/"],
    // Set inside the user namespace, the limit on processes counts this sandbox's alone.
    ...[
      "prlimit",
      `--nproc=${limits.processes}`,
      `--fsize=${limits.fileMb * MB}`,
      "--nofile=1024",
      "--core=0",
    ],
    // Only a backstop: it counts what a process reserves, which for most runtimes is far more than it uses.
    ...[`--data=${4 * limits.memoryMb * MB}`, "/bin/sh", SCRIPT],
  ];
  const command = [...wrapper, ...THROUGH_PIPES, program, ...bubblewrap.map(String)];
  const child = spawn("/bin/sh", ["-c", ENTER, "sh", ...command], {
    cwd: "/",
    env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" } as unknown as NodeJS.ProcessEnv,
    detached: true,
    stdio: ["ignore", "pipe", "pipe", reaper.input, "pipe", ...inputs.map(() => "pipe" as const)],
  });
  if (child.pid === undefined) return { child };

  const pipes = child.stdio as unknown as Socket[];
  // A bubblewrap that fails closes them unread, and says why itself.
  inputs.forEach((input, index) =>
    pipes[FIRST_INPUT_FD + index]
      ?.on("error", () => {})
      .end(input)
      .resume(),
  );
  let status = "";
  pipes[STATUS_FD]?.on("data", (chunk: Buffer) => (status += chunk.toString()));
  function reported(key: string): number | undefined {
    const found = new RegExp(`"${key}": (\\d+)`).exec(status);
    return found ? Number(found[1]) : undefined;
  }

  return {
    child,
    watch(onExceeded) {
      const exceeded = watchdogOver(shell.cwd, sandbox);
      const timer = setInterval(() => {
        const pid = reported("child-pid");
        const cause = exceeded({ pid, outputBytes: (pipes[1]?.bytesRead ?? 0) + (pipes[2]?.bytesRead ?? 0) });
        if (cause) onExceeded(cause);
      }, WATCH_MS);
      child.once("exit", () => clearInterval(timer));
    },
    explain(end, stderr) {
      if (end.kind !== "exited") return end;
      // Bubblewrap reports an exit code only for a command that it started.
      const code = reported("exit-code");
      if (code === undefined)
        return { kind: "broken", cause: `the sandbox failed (${stderr || "it was killed"})` };
      if (code !== 128 + constants.signals.SIGXFSZ) return { kind: "exited", code };
      return { kind: "exceeded", cause: `it wrote a file of more than ${limits.fileMb} MB` };
    },
  };
}

/**
 * The environment is set by the last step, inside the limits. Given to bubblewrap, a secret named LD_PRELOAD
 * would act outside the sandbox, and in its arguments a secret would show in the host's list of processes.
 */
function scriptOf({ command, env }: Shell): string {
  const exports = Object.entries(env).map(([name, value]) => `export ${quoted(`${name}=${value}`)}\n`);
  return `${exports.join("")}exec /bin/sh -c ${quoted(command)}\n`;
}

function quoted(text: string): string {
  if (text.includes("\0")) throw Object.assign(new Error("NUL"), { code: "ERR_INVALID_ARG_VALUE" });
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Git and ssh refuse a user with no name, and the host's list of accounts is not the sandbox's to read. */
function identityFiles({ account, network }: Sandbox): Record<string, string> {
  const { uid, gid } = account ?? { uid: process.getuid?.(), gid: process.getgid?.() };
  return {
    "/etc/passwd": `project:x:${uid}:${gid}::${SANDBOX_HOME}:/bin/sh\n`,
    "/etc/group": `project:x:${gid}:\n`,
    ...(!network && { "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n" }),
  };
}

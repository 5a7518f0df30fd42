import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import path from "node:path";
import { packageRoot } from "@/lib/base/package-root";

export type Variables = Record<string, string | undefined>;

/** `npm run test:install` puts an installed copy in place of the checkout's. */
const COMMAND = process.env.INSTALLED_BELFRY ?? path.join(packageRoot(), "dist", "belfry.js");

const children = new Set<ChildProcess>();
// An interrupted test never reaches its own clean-up, and may leave a child frozen.
process.on("exit", () => children.forEach((child) => child.kill() && child.kill("SIGCONT")));

/** One run of the built `belfry` command. */
export class BelfryProcess {
  /** Its exit code, once it and every child that shares its output have ended. */
  readonly closed: Promise<number | null>;
  readonly pid: number;
  stdout = "";
  /** Standard output and error, as a terminal would show them. */
  output = "";
  private readonly child: ChildProcess;
  private readonly events = new EventEmitter();

  constructor(args: string[], variables: Variables) {
    // Tests must never reach the developer's own instance.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(BELFRY_|DATABASE_URL$|PORT$|FORCE_COLOR$)/.test(name),
    );
    this.child = spawn(COMMAND, args, {
      env: { ...Object.fromEntries(inherited), NODE_ENV: "production", ...variables },
      cwd: "/",
    });
    children.add(this.child);
    this.pid = this.child.pid ?? NaN;
    this.child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.stdout += text;
      this.record(text);
    });
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => this.record(text));
    this.closed = new Promise((resolve) => this.child.on("close", resolve));
  }

  /** How it ended, for one that has. */
  get ending(): string {
    return this.child.signalCode ?? `exit code ${this.child.exitCode}`;
  }

  /** Resolves when the output matches, and rejects with the output if the process ends first. */
  async waitFor(pattern: RegExp): Promise<void> {
    while (!pattern.test(this.output)) {
      const ended = await Promise.race([
        once(this.events, "output").then(() => false),
        this.closed.then(() => true),
      ]);
      if (ended) throw new Error(`belfry ended before it printed ${pattern}:\n${this.output}`);
    }
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.child.kill(signal);
    return this.closed;
  }

  private record(text: string): void {
    this.output += text;
    this.events.emit("output");
  }
}

export async function runBelfry(
  args: string[],
  variables: Variables = {},
): Promise<{ exitCode: number | null; stdout: string; output: string }> {
  const command = new BelfryProcess(args, variables);
  const exitCode = await command.closed;
  return { exitCode, stdout: command.stdout, output: command.output };
}

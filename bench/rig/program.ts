import { type ChildProcess, spawn, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { endOf } from "@/cli/system/service";
import { packageRoot } from "@/lib/base/package-root";
import { interrupted, releaseLater } from "./lifetime";
import { sleep } from "./waiting";

const STOP_LIMIT_MS = 30_000;

/** The benchmark must never reach the developer's own instance. */
const NOT_INHERITED = /^(BELFRY_|DATABASE_URL$|PORT$|PG|GRAPHILE_)/;

export type Variables = Record<string, string>;

export function environmentWith(variables: Variables): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([key]) => !NOT_INHERITED.test(key));
  return { ...Object.fromEntries(inherited), NODE_ENV: "production", ...variables };
}

/** A child process that is stopped with the scenario that started it. */
export class Program {
  readonly pid: number;
  output = "";
  private readonly child: ChildProcess;
  private readonly ended: Promise<string>;

  constructor(
    private readonly name: string,
    [command = "", ...args]: string[],
    variables: Variables = {},
    stdio: StdioOptions = ["ignore", "pipe", "pipe"],
  ) {
    interrupted.throwIfAborted();
    const env = environmentWith(variables);
    // Detached, so that Ctrl-C leaves the order of stopping to the clean-up.
    this.child = spawn(command, args, { env, stdio, cwd: packageRoot(), detached: true });
    this.pid = this.child.pid ?? NaN;
    this.ended = endOf(this.child);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
    releaseLater(() => this.stop());
  }

  async printed(pattern: RegExp): Promise<void> {
    while (!pattern.test(this.output)) await this.whileAlive(sleep(20));
  }

  /** For a program that calls `answerQuestions`. One question at a time. */
  async ask<Answer>(question: object): Promise<Answer> {
    const answered = once(this.child, "message", { signal: interrupted });
    this.child.send(question);
    return (await this.whileAlive(answered))[0] as Answer;
  }

  whileAlive<Result>(work: Promise<Result>): Promise<Result> {
    const death = this.ended.then((ending) => {
      throw new Error(`${this.name} ended early (${ending}):\n${this.output.slice(-4_000)}`);
    });
    return Promise.race([work, death]);
  }

  async stop(): Promise<void> {
    this.child.kill("SIGTERM");
    const limit = setTimeout(() => this.child.kill("SIGKILL"), STOP_LIMIT_MS);
    await this.ended;
    clearTimeout(limit);
  }
}

/** Starts one of the benchmark's own programs, by its path in this folder's parent. */
export async function startScript(file: string, variables: Variables = {}): Promise<Program> {
  // V8 would shrink the heap a minute or two after a peer is seeded, and that would count as its idle CPU.
  const flags = ["--import", "tsx", "--no-memory-reducer"];
  const commandLine = [process.execPath, ...flags, path.join(packageRoot(), "bench", file)];
  const program = new Program(file, commandLine, variables, ["ignore", "pipe", "pipe", "ipc"]);
  await program.printed(/^ready$/m);
  return program;
}

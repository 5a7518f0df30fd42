import { spawn } from "node:child_process";
import { homedir } from "node:os";
import type { Writable } from "node:stream";
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { SIGN_IN, startReaper } from "@/lib/checks/reaper";
import { inheritedEnvironment } from "@/lib/checks/runner";
import { MCP_LIMITS } from "@/lib/plugins/mcp/limits";
import type { StdioEndpoint } from "@/lib/plugins/mcp/server";

const GRACE_MS = 2_000;
const KEPT_ERROR_CHARS = 20_000;
const QUOTED_LINES = 8;

/**
 * In place of the SDK's, which ends only the process that it started, and only when asked: a server behind
 * `npx` would outlive it, and any server a killed Belfry. Here a reaper ends the whole process group.
 */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** Why the server is gone. */
  ending?: string;
  private input?: Writable;
  private kill?: () => void;

  constructor(private readonly endpoint: StdioEndpoint) {}

  start(): Promise<void> {
    const { command, args, env } = this.endpoint;
    const words = [command, ...args].map((word) => word.replace(/^~(?=\/|$)/, homedir()));
    const reaper = startReaper(() => void this.close());
    this.kill = () => reaper.input.end();
    const child = spawn("/bin/sh", ["-c", `${SIGN_IN}exec "$@"`, "sh", ...words], {
      cwd: homedir(),
      env: { ...inheritedEnvironment(), ...env } as NodeJS.ProcessEnv,
      detached: true,
      stdio: ["pipe", "pipe", "pipe", reaper.input],
    });
    const buffer = new ReadBuffer({ maxBufferSize: MCP_LIMITS.messageBytes });
    let errors = "";
    this.input = child.stdin?.on("error", () => undefined);
    child.stdout?.on("data", (chunk: Buffer) => this.receive(buffer, chunk));
    child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      errors = (errors + chunk).slice(-KEPT_ERROR_CHARS);
    });
    child.once("exit", () => {
      this.kill?.();
      // A process that left the group may hold the pipes open.
      setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), GRACE_MS).unref();
    });
    child.once("close", (code, signal) => {
      const said = errors.trim().split("\n").slice(-QUOTED_LINES).join("\n");
      const how = code === null ? `was ended by ${signal}` : `exited with code ${code}`;
      this.ending ??=
        code === 127 ? `The command “${command}” was not found.` : `It ${how}${said ? `: ${said}` : "."}`;
      this.onclose?.();
    });
    return new Promise((resolve, reject) => child.once("spawn", resolve).on("error", reject));
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.input?.write(serializeMessage(message));
    return Promise.resolve();
  }

  /** The end of its input asks a server to stop. */
  close(): Promise<void> {
    this.input?.end();
    setTimeout(() => this.kill?.(), GRACE_MS).unref();
    return Promise.resolve();
  }

  private receive(buffer: ReadBuffer, chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      this.ending = `It sent a message of over ${MCP_LIMITS.messageBytes / 2 ** 20} MB.`;
      return this.kill?.();
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch {
        // Many servers print their log between messages, and some do so as JSON.
      }
    }
  }
}

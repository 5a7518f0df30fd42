import { fork } from "node:child_process";
import path from "node:path";
import type { Addresses } from "@/cli/roles/announce";
import { endOf, type Service } from "@/cli/system/service";
import { packageRoot } from "@/lib/base/package-root";

export type Role = "web" | "worker";
export type Report = { kind: "ready"; addresses?: Addresses } | { kind: "failed"; cause: string };

/** A little longer than the worker may take to drain. */
export const STOP_LIMIT_MS = 30_000;

// A request's garbage dies young, so the web server gives up little speed for a small young generation.
const NODE_FLAGS: Record<Role, string[]> = { web: ["--max-semi-space-size=4"], worker: [] };

// glibc gives each of V8's compiling threads a heap of its own, and keeps tens of megabytes that they have freed.
const VARIABLES: Record<Role, Record<string, string>> = { web: { MALLOC_ARENA_MAX: "1" }, worker: {} };

interface ChildOptions {
  development: boolean;
  onAddresses?: (addresses: Addresses) => void;
}

export function startChild(role: Role, { development, onAddresses }: ChildOptions): Service {
  const entry = path.join(packageRoot(), development ? "cli/launcher/child-main.ts" : "dist/child.js");
  const child = fork(entry, development ? [role, "--development"] : [role], {
    execArgv: development ? ["--import", "tsx"] : NODE_FLAGS[role],
    env: { ...VARIABLES[role], ...process.env },
    // Out of the terminal's reach, so that the launcher alone decides the order of stopping.
    detached: true,
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });

  let cause: string | undefined;
  const ended = endOf(child).then((ending) => cause ?? ending);
  const ready = new Promise<void>((resolve, reject) => {
    child.on("message", (report: Report) => {
      if (report.kind === "failed") {
        cause = report.cause;
        child.disconnect();
      } else if (report.kind === "ready") {
        if (report.addresses) onAddresses?.(report.addresses);
        resolve();
      }
    });
    void ended.then((ending) => reject(new Error(cause ?? `The ${role} process did not start: ${ending}.`)));
  });

  function stop(): void {
    child.kill("SIGTERM");
    setTimeout(() => child.kill("SIGKILL"), STOP_LIMIT_MS).unref();
  }

  return { ready, ended, stop };
}

import { spawn } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "@/lib/base/package-root";
import type { Order, Report } from "./read/main";

const HEAP_MB = 768;
const IDLE_MS = 10_000;

// It stops its own work after 20 s. This is for one that cannot.
const STUCK_MS = 40_000;

// Past this it is replaced, which is the only way to have the memory back.
const LARGEST_KEPT_BYTES = 200 * 1_048_576;

/** This end of one process that parses, one thing at a time. */
export class ReaderProcess {
  usable = true;
  private settle: ((report: Report) => void) | undefined;
  private timer: NodeJS.Timeout | undefined;

  // Detached, so that Ctrl-C in a terminal reaches only its parent, which then drains.
  private readonly child = spawn(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, join(packageRoot(), "dist", "reader.js")],
    {
      env: { TZ: "UTC" } as unknown as NodeJS.ProcessEnv,
      detached: true,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    },
  );

  constructor() {
    this.child.on("message", ({ report, memoryBytes }: { report: Report; memoryBytes: number }) => {
      this.settle?.(report);
      if (memoryBytes > LARGEST_KEPT_BYTES) this.end("");
    });
    this.child.on("error", (error) => this.end(`It could not be read: ${error.message}`));
    this.child.on("exit", (code, signal) =>
      this.end(
        signal === "SIGABRT"
          ? `Reading it takes more than ${HEAP_MB} MB of memory.`
          : `The process that reads it ended (${signal ?? `exit code ${code}`}).`,
      ),
    );
    this.child.unref();
    this.child.channel?.unref();
  }

  async ask(order: Order, signal: AbortSignal): Promise<Report> {
    const stop = (): void => this.end("");
    signal.throwIfAborted();
    signal.addEventListener("abort", stop);
    this.endAfter(STUCK_MS);
    const report = await new Promise<Report>((resolve) => {
      this.settle = resolve;
      // A send fails only when the process is gone, and then its exit answers.
      this.child.send?.(order, () => {});
    });
    signal.removeEventListener("abort", stop);
    this.endAfter(IDLE_MS).unref();
    signal.throwIfAborted();
    return report;
  }

  private endAfter(ms: number): NodeJS.Timeout {
    clearTimeout(this.timer);
    return (this.timer = setTimeout(() => this.end("Reading it takes too long."), ms));
  }

  private end(failure: string): void {
    this.usable = false;
    this.child.kill("SIGKILL");
    this.settle?.({ failure });
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { Bell } from "@/lib/base/bell";
import type { Environment } from "@/lib/runtime/environment";
import { Engine } from "./engine";
import { awaitRelease, isHeld } from "./hold";

const GRACE_MS = 20_000;
const LAST_WRITES_MS = 5_000;

/** Works until a signal, then drains. A second signal ends the grace period early. */
export async function runWorker(environment: Environment, onReady?: () => void): Promise<void> {
  const signalled = new Bell();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => signalled.ring());

  const held = await isHeld(environment.databaseUrl);
  if (held) {
    console.error(
      "This instance was restored from a backup. Nothing runs or is sent until its owner releases it, in the app or with `belfry release`.",
    );
    onReady?.();
    if (!(await awaitRelease(environment.databaseUrl, signalled))) return;
  }

  const engine = new Engine(environment);
  await engine.start();
  // Ending on the spot would lose every result that the worker holds.
  process.on("uncaughtException", (error) => {
    engine.log.error({ err: error }, "An error went uncaught, so the worker drains and ends.");
    if (process.exitCode !== 1) signalled.ring();
    process.exitCode = 1;
  });
  if (!held) onReady?.();

  await signalled.wait();
  const drained = engine.drain().then(() => signalled.ring());
  await signalled.wait(GRACE_MS);
  engine.abort();
  // With the database away the last writes cannot be made; another worker's rescue then accounts for the runs.
  await Promise.race([drained, sleep(LAST_WRITES_MS, undefined, { ref: false })]);
}

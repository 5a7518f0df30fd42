// The entry of the process that starts check shells. Forking costs time in proportion to the parent's memory,
// so this process stays small: it imports only Node built-ins and a few small files.
import type { Order, Report } from "./protocol";
import { startReaper } from "./reaper";
import { closeInheritedDescriptors } from "./sandbox/descriptors";
import { type RunningShell, startShell } from "./shell";

closeInheritedDescriptors();

const running = new Map<number, RunningShell>();
const reaper = startReaper(quit);

function quit(): void {
  for (const shell of running.values()) shell.stop();
  process.exit();
}

process.on("message", (order: Order) => {
  if (order.type === "stop") return running.get(order.id)?.stop();
  const shell = startShell(order.shell, reaper);
  running.set(order.id, shell);
  void shell.result.then((result) => {
    running.delete(order.id);
    process.send?.({ id: order.id, result } satisfies Report);
  });
});

// The channel closes when the worker lets go of it or dies, by any signal.
process.on("disconnect", quit);
if (!process.connected) quit();
// A service manager signals every process at once, and the worker's running checks are owed its grace period.
process.on("SIGTERM", () => {});

import { spawn } from "node:child_process";
import { closeSync, createReadStream, fstatSync, openSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { READY } from "@/cli/roles/announce";
import { signalIfRunning } from "@/cli/system/processes";
import { endOf } from "@/cli/system/service";
import { packageRoot } from "@/lib/base/package-root";
import { ensureDataFolder } from "@/lib/runtime/data-folder";
import { readVariables } from "@/lib/runtime/variables";
import { findHolder } from "./folder-lock";

const LOOK_EVERY_MS = 50;

/** Shows what the launcher prints until it is ready, and then leaves it running. */
export async function startDetached(): Promise<void> {
  const { home } = readVariables();
  ensureDataFolder(home);
  const logFile = path.join(home, "belfry.log");
  const log = openSync(logFile, "a", 0o600);
  const start = fstatSync(log).size;
  const launcher = spawn(process.execPath, [path.join(packageRoot(), "dist", "belfry.js"), "start"], {
    cwd: "/",
    env: { ...process.env, BELFRY_HOME: home },
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);

  const ended = endOf(launcher);
  let shown = "";
  while (!shown.includes(READY)) {
    const ending = await Promise.race([ended, delay(LOOK_EVERY_MS)]);
    const printed = await text(createReadStream(logFile, { start }));
    process.stdout.write(printed.slice(shown.length));
    shown = printed;
    if (ending) throw new Error(`It did not start (${ending}). Its log is ${logFile}.`);
  }
  console.log(`It runs as process ${launcher.pid} and logs to ${logFile}. \`belfry stop\` ends it.`);
}

/** Resolves when the launcher has drained its worker and stopped the database. */
export async function stopLauncher(): Promise<void> {
  const { home } = readVariables();
  const pid = findHolder(home);
  if (!pid) return console.log(`Belfry is not running for ${home}.`);
  console.error("Stopping. Runs in progress get a moment to finish.");
  signalIfRunning(pid, "SIGTERM");
  while (findHolder(home) === pid) await delay(LOOK_EVERY_MS);
  console.log("Belfry has stopped.");
}

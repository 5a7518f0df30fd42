import { rm } from "node:fs/promises";
import path from "node:path";
import { newId } from "@/lib/base/ids";
import { messageOf } from "@/lib/base/problem";
import { createManagedFolder } from "@/lib/projects/folder";
import { whatHappened } from "../outcome";
import { createCheckRunner } from "../runner";

const TIMEOUT_MS = 10_000;

/** Runs a command as a managed project would. Gives why that fails, with what to do about it, or null. */
export async function sandboxProblem(dataFolder: string): Promise<string | null> {
  const cwd = path.join(dataFolder, "projects", `.probe-${newId()}`);
  const runner = createCheckRunner();
  try {
    await createManagedFolder(cwd);
    const { end, stderr } = await runner.execute({
      command: "echo >written",
      cwd,
      confinement: { network: false, dataFolder },
      timeoutMs: TIMEOUT_MS,
      maxOutputChars: 0,
      signal: new AbortController().signal,
    });
    if (end.kind === "exited" && end.code === 0) return null;
    const detail = end.kind === "broken" || !stderr ? "" : `: ${stderr}`;
    return `A command ${whatHappened(end, TIMEOUT_MS)}${detail}.${adviceOn(stderr)}`;
  } catch (error) {
    return `A project's folder cannot be made: ${messageOf(error)}.`;
  } finally {
    await Promise.allSettled([runner.close(), rm(cwd, { recursive: true, force: true })]);
  }
}

function adviceOn(stderr: string): string {
  if (stderr.startsWith("unshare:")) {
    return " Under root it runs as another user, so run `chmod o+x` on the data folder and each above it.";
  }
  if (/namespace|uid map|RTM_NEWADDR|mount proc/i.test(stderr)) {
    return " The kernel, AppArmor or the container forbids user namespaces; docs/projects.md says how to allow them.";
  }
  if (stderr.includes("Unknown option")) return " It needs bubblewrap 0.7 or later.";
  return "";
}

import path from "node:path";
import which from "which";
import { condaPrefixes } from "@/lib/base/conda-prefixes";
import { SANDBOX_HOME, SANDBOX_LIMITS, type SandboxLimits } from "@/lib/projects/definitions";
import { readyManagedFolder, SANDBOX_ACCOUNT } from "@/lib/projects/folder";
import type { Sandbox } from "../protocol";
import { FILTERED_ARCHITECTURES } from "./seccomp";

export interface Confinement {
  network: boolean;
  dataFolder: string;
  limits?: SandboxLimits;
}

export const SANDBOX_ENVIRONMENT = {
  PATH: "/usr/local/bin:/usr/bin:/bin",
  HOME: SANDBOX_HOME,
  LANG: "C.UTF-8",
};

/** Looked for each time, so that installing it needs no restart. */
export function findBubblewrap(): string | null {
  const folders = [process.env.PATH, path.join(condaPrefixes(), "bubblewrap", "bin")];
  return which.sync("bwrap", { nothrow: true, path: folders.join(path.delimiter) });
}

export function canHaveSandbox(): boolean {
  return process.platform === "linux" && FILTERED_ARCHITECTURES.includes(process.arch);
}

/** Throws the cause where there can be no sandbox. */
export async function prepareSandbox(folder: string, confinement: Confinement): Promise<Sandbox> {
  if (!canHaveSandbox()) throw new Error("a managed project's sandbox needs Linux on x64 or arm64");
  const program = findBubblewrap();
  if (!program)
    throw new Error("a managed project's sandbox needs bubblewrap, which is not installed on the server");
  await readyManagedFolder(folder);
  return { limits: SANDBOX_LIMITS, ...confinement, program, account: SANDBOX_ACCOUNT };
}

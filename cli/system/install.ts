import path from "node:path";
import { execa } from "execa";
import which from "which";
import { agrees } from "@/cli/output/ask";
import { condaPrefixes } from "@/lib/base/conda-prefixes";
import { isRoot } from "@/lib/runtime/data-folder";

/** A program that Belfry needs, under its name in each package manager that has it. */
export interface SystemPackage {
  title: string;
  apt: string;
  brew?: string;
  conda?: string;
  /** A shell command to try when no package manager can be used. */
  lastResort?: string;
}

/** Asks first on a terminal. Where it cannot install, the error has the one command to run. */
export async function installPackage(wanted: SystemPackage): Promise<void> {
  const command = await chooseCommand(wanted);
  if (command && (await agrees(`${wanted.title} is needed. Install it with \`${command}\`?`))) {
    console.error(`Installing ${wanted.title}: ${command}`);
    const { failed } = await execa("sh", ["-c", command], { stdio: ["inherit", 2, 2], reject: false });
    if (!failed) return;
  }
  throw new Error(`${wanted.title} is not installed. Install it, then try again: ${advice(wanted)}`);
}

async function chooseCommand({ apt, brew, conda, lastResort }: SystemPackage): Promise<string | undefined> {
  const withApt = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${apt}`;
  if (has("apt-get") && isRoot()) return withApt;
  if (has("apt-get") && (await succeeds("sudo", ["-n", "true"]))) return `sudo sh -c '${withApt}'`;
  if (has("brew") && brew && !isRoot()) return `brew install ${brew}`;
  if (has("micromamba") && conda) {
    const prefix = path.join(condaPrefixes(), conda.replace("=", "-"));
    return `micromamba create -y -q -p "${prefix}" --override-channels -c conda-forge ${conda}`;
  }
  if (lastResort) return lastResort;
  // On a terminal, sudo can ask for its password.
  return has("apt-get") && has("sudo") && process.stdin.isTTY ? `sudo sh -c '${withApt}'` : undefined;
}

function advice({ apt, brew }: SystemPackage): string {
  if (process.platform === "darwin") return `brew install ${brew}`;
  if (has("dnf")) return `sudo dnf install ${apt === "postgresql" ? "postgresql-server" : apt}`;
  if (has("pacman")) return `sudo pacman -S ${apt}`;
  if (has("apk")) return `sudo apk add ${apt}`;
  return `sudo apt-get install ${apt}`;
}

function has(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

async function succeeds(program: string, args: string[]): Promise<boolean> {
  return !(await execa(program, args, { reject: false })).failed;
}

import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { commandLineOf } from "@/cli/system/processes";
import { messageOf } from "@/lib/base/problem";
import { createPrivateFile, ensureDataFolder, readIfPresent } from "@/lib/runtime/data-folder";

/** How a command on this machine reaches a running web server. Whoever can read it already holds the key. */
export interface WebAddress {
  url: string;
  publicUrl: string;
  pass: string;
}

interface Advert extends WebAddress {
  pid: number;
  command: string | null;
}

/** Returns the function that withdraws it. Several machines and ports may share the data folder. */
export function advertiseWebServer(home: string, port: number, address: WebAddress): () => void {
  const file = path.join(home, "web", `${hostname()}.${port}.json`);
  const advert: Advert = { ...address, pid: process.pid, command: commandLineOf(process.pid) };
  const withdraw = (): void => rmSync(file, { force: true });
  try {
    ensureDataFolder(home);
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    withdraw();
    createPrivateFile(file, JSON.stringify(advert));
    return withdraw;
  } catch (error) {
    console.error(`Commands on this machine will need BELFRY_TOKEN. ${messageOf(error)}`);
    return () => undefined;
  }
}

export function findWebServer(home: string): WebAddress | null {
  const folder = path.join(home, "web");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const adverts = names
    .filter((name) => name.replace(/\.\d+\.json$/, "") === hostname())
    .map((name) => JSON.parse(readIfPresent(path.join(folder, name)) ?? "null") as Advert | null);
  // One that was killed leaves its file, and something else may have its port by now.
  return adverts.find((advert) => advert && commandLineOf(advert.pid) === advert.command) ?? null;
}

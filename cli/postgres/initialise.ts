import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { type Cluster, invocation } from "./cluster";

/** Sorts by bytes, which no system update can change, yet knows the case of every alphabet. */
const LOCALE = ["--locale=C", `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`];

/** Works in a draft folder, so that an interrupted first start leaves no half-made cluster. */
export async function initialise(cluster: Cluster): Promise<void> {
  const draft = path.join(cluster.folder, "draft");
  rmSync(draft, { recursive: true, force: true });
  const options = ["--username=belfry", "--auth=reject", "--encoding=UTF8", "--data-checksums", ...LOCALE];
  await run(cluster, "initdb", ["-D", path.join(cluster.folderInside, "draft"), ...options]);
  await runSql(cluster, "draft", "CREATE DATABASE belfry");
  renameSync(draft, path.join(cluster.folder, "data"));
}

export async function setPassword(cluster: Cluster, password: string): Promise<void> {
  await runSql(cluster, "data", `ALTER ROLE belfry PASSWORD '${password}'`);
}

async function runSql(cluster: Cluster, subfolder: string, statement: string): Promise<void> {
  const data = path.join(cluster.folderInside, subfolder);
  const settings = ["-c", "exit_on_error=on", "-c", "log_min_error_statement=panic"];
  await run(cluster, "postgres", ["--single", "-D", data, ...settings, "postgres"], `${statement}\n`);
}

async function run(cluster: Cluster, name: string, parameters: string[], input = ""): Promise<void> {
  const { program, args, options } = invocation(cluster, [path.join(cluster.programs, name), ...parameters]);
  const result = await execa(program, args, { ...options, extendEnv: false, input, reject: false });
  if (!result.failed) return;
  const cause = result.stderr.replace(/\s+/g, " ") || result.shortMessage;
  throw new Error(`Could not set up the database in ${cluster.folder}: ${cause}`);
}

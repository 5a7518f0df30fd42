import { randomBytes } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { makeScratchFolder } from "@/bench/rig/folder";
import { type Postgres, startPostgres } from "@/bench/rig/postgres";
import { Program, type Variables } from "@/bench/rig/program";
import { type Api, createApi } from "@/e2e/support/api";
import { freePort } from "@/e2e/support/instance";
import { hashOf } from "@/lib/accounts/tokens";
import { packageRoot } from "@/lib/base/package-root";
import { readIfPresent } from "@/lib/runtime/data-folder";

export const COMMAND = path.join(packageRoot(), "dist", "belfry.js");

/** The built product on a cluster of its own. */
export interface Instance {
  postgres: Postgres;
  url: string;
  owner: { email: string; password: string };
  api: Api;
  variables: Variables;
  server: Program;
}

/**
 * With `web` it has no worker until `startWorker`. With `start` the launcher runs one.
 * In a `kept` folder it outlasts the benchmark, and is the same instance the next time.
 */
export async function startInstance(command: "web" | "start" = "web", kept?: string): Promise<Instance> {
  const folder = kept ?? (await makeScratchFolder());
  await mkdir(folder, { recursive: true });
  const secret = readIfPresent(path.join(folder, "key")) ?? randomBytes(32).toString("hex");
  await writeFile(path.join(folder, "key"), secret, { mode: 0o600 });
  const postgres = await startPostgres(folder);
  const owner = { email: "owner@example.com", password: hashOf(secret) };
  const variables = {
    BELFRY_HOME: path.join(folder, "home"),
    BELFRY_SECRET: secret,
    BELFRY_OWNER_EMAIL: owner.email,
    BELFRY_OWNER_PASSWORD: owner.password,
    DATABASE_URL: postgres.url,
    PORT: String(await freePort()),
  };
  const server = new Program(`belfry ${command}`, [process.execPath, COMMAND, command], variables);
  await server.printed(/Belfry is ready/);

  const { stdout: token } = await execa(
    process.execPath,
    [COMMAND, "token", "create", "--email", owner.email],
    { env: variables },
  );
  const url = `http://127.0.0.1:${variables.PORT}`;
  return { postgres, url, owner, api: createApi(url, token), variables, server };
}

export interface WorkerOptions {
  /** A folder for the worker's CPU profile, which it writes as it ends. */
  profile?: string;
  concurrency?: number;
}

export async function startWorker(
  instance: Instance,
  { profile, concurrency }: WorkerOptions,
): Promise<Program> {
  const profiling = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  const worker = new Program("belfry worker", [process.execPath, ...profiling, COMMAND, "worker"], {
    ...instance.variables,
    ...(concurrency ? { BELFRY_CONCURRENCY: String(concurrency) } : {}),
  });
  await worker.printed(/worker is ready/);
  return worker;
}

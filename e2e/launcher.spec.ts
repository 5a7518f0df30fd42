import { readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import pg from "pg";
import { createApi } from "./support/api";
import { BelfryProcess, runBelfry } from "./support/belfry-process";
import { freePort } from "./support/instance";
import { descendantsOf, findDescendant, survivorsOf } from "./support/process-tree";
import { query } from "./support/query";
import { test } from "./support/starting";

const EMAIL = "owner@example.com";
const OWNER = { BELFRY_OWNER_EMAIL: EMAIL, BELFRY_OWNER_PASSWORD: "correct horse battery" };
const CHILDREN = { database: /postgres -D/, "web server": /child\.js web/, worker: /child\.js worker/ };

async function expectHealthy(url: string): Promise<void> {
  await expect.poll(async () => (await fetch(`${url}/api/health`)).status).toBe(200);
}

test("a first start prints the set-up link, and keeps its database private, durable, UTF-8 and UTC", async ({
  start,
}) => {
  const instance = await start({ LC_ALL: "POSIX", TZ: "Asia/Tokyo" });

  expect((await fetch(instance.setupUrl ?? "")).status).toBe(200);
  await expectHealthy(instance.url);
  const names = "'fsync', 'listen_addresses', 'server_encoding', 'TimeZone'";
  const settings = await query<{ setting: string }>(
    instance.databaseUrl(),
    `SELECT setting FROM pg_settings WHERE name IN (${names}) ORDER BY lower(name)`,
  );
  expect(settings.map((row) => row.setting)).toEqual(["on", "127.0.0.1", "UTF8", "UTC"]);
  expect(await query(instance.databaseUrl(), "SELECT auth_method FROM pg_hba_file_rules")).toEqual([
    { auth_method: "scram-sha-256" },
  ]);
  expect((await stat(path.join(instance.home, "database.json"))).mode & 0o777).toBe(0o600);
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  test(`${signal} leaves no process, and the next start has the data`, async ({ start }) => {
    const instance = await start(OWNER);
    const token = await instance.createToken(EMAIL);
    const processes = descendantsOf(instance.launcher.pid);

    expect(await instance.stop(signal)).toBe(0);
    expect(survivorsOf(processes)).toEqual([]);

    await instance.restart();
    expect(instance.setupUrl).toBeNull();
    expect(await createApi(instance.url, token).get("/jobs")).toMatchObject({ items: [] });
  });
}

test("a stop lets a run in progress finish", async ({ start }) => {
  const instance = await start(OWNER);
  const api = createApi(instance.url, await instance.createToken(EMAIL));
  const [began, release] = ["began", "release"].map((name) => path.join(instance.home, name)) as [
    string,
    string,
  ];
  const job = await api.post<{ id: string }>("/jobs", {
    name: "Slow",
    schedule: "0 0 1 1 *",
    enabled: false,
    check: `touch "${began}"; until [ -e "${release}" ]; do sleep 0.05; done; echo done`,
    message: "Finished",
  });
  const run = await api.post<{ id: string }>(`/jobs/${job.id}/run`);
  await expect(() => stat(began)).toPass();

  const stopped = instance.stop();
  await instance.launcher.waitFor(/Stopping/);
  await expect(() => expect(fetch(instance.url)).rejects.toThrow()).toPass();
  await writeFile(release, "");
  expect(await stopped).toBe(0);

  await instance.restart();
  expect(await api.get(`/runs/${run.id}`)).toMatchObject({ status: "succeeded" });
});

test("after kill -9 of the launcher its children end, and a new start works", async ({ start }) => {
  const instance = await start();
  const processes = descendantsOf(instance.launcher.pid);
  // Elsewhere the database waits for the next start to stop it.
  const mustEnd = processes.filter(
    ({ command }) => process.platform === "linux" || !command.includes("postgres"),
  );

  await instance.stop("SIGKILL");
  await expect.poll(() => survivorsOf(mustEnd)).toEqual([]);

  await instance.restart();
  await expectHealthy(instance.url);
});

test("a new start stops a database that a killed launcher left running", async ({ start }) => {
  const instance = await start();
  const leftover = descendantsOf(instance.launcher.pid).filter(({ command }) =>
    CHILDREN.database.test(command),
  );
  const client = new pg.Client(instance.databaseUrl());
  await client.connect();
  const cutOff = new Promise<Error>((resolve) => client.on("error", resolve));

  await instance.stop("SIGKILL");
  expect(survivorsOf(leftover)).toHaveLength(1);
  await instance.restart();

  expect((await cutOff).message).toContain("administrator command");
  expect(survivorsOf(leftover)).toEqual([]);
});

for (const [name, command] of Object.entries(CHILDREN)) {
  test(`a ${name} that dies is started again`, async ({ start }) => {
    const instance = await start();

    process.kill(findDescendant(instance.launcher.pid, command), "SIGKILL");

    await instance.launcher.waitFor(new RegExp(`The ${name} is back`));
    await expectHealthy(instance.url);
  });
}

test("a data folder takes one launcher, and a machine takes several instances", async ({ start }) => {
  const [first, second] = [await start(), await start()];

  const again = await runBelfry(["start"], { ...first.variables, PORT: String(await freePort()) });

  expect(again.exitCode).toBe(1);
  expect(again.output).toContain(`already running for ${first.home}, as process ${first.launcher.pid}`);
  await expectHealthy(first.url);
  await expectHealthy(second.url);
});

test("process ids that were reused after a power cut stop nothing", async ({ start }) => {
  const instance = await start();
  const pidFiles = ["launcher.pid", "postgres/data/postmaster.pid"].map((name) =>
    path.join(instance.home, name),
  );
  const contents = await Promise.all(pidFiles.map((file) => readFile(file, "utf8")));
  await instance.stop();
  for (const [index, file] of pidFiles.entries()) {
    await writeFile(file, contents[index]?.replace(/^\d+/, String(process.pid)) ?? "");
  }

  await instance.restart();

  await expectHealthy(instance.url);
});

test("a lost database password is replaced", async ({ start }) => {
  const instance = await start(OWNER);
  await instance.stop();
  await rm(path.join(instance.home, "database.json"));

  await instance.restart();

  expect(await instance.createToken(EMAIL)).toMatch(/^\S+$/);
});

test("with DATABASE_URL it runs no database of its own", async ({ start }) => {
  const server = await start();
  await query(server.databaseUrl(), "CREATE DATABASE other");

  const instance = await start({ DATABASE_URL: server.databaseUrl().replace("/belfry?", "/other?") });

  await expectHealthy(instance.url);
  await expect(stat(path.join(instance.home, "postgres"))).rejects.toThrow("ENOENT");
});

test("`web` and `worker` join the database that `start` runs", async ({ start }) => {
  const instance = await start();
  const port = await freePort();
  const web = new BelfryProcess(["web"], { ...instance.variables, PORT: String(port) });
  const worker = new BelfryProcess(["worker"], instance.variables);

  try {
    await Promise.all([web.waitFor(/is ready/), worker.waitFor(/worker is ready/)]);
    await expectHealthy(`http://127.0.0.1:${port}`);
  } finally {
    expect(await Promise.all([web.stop(), worker.stop()])).toEqual([0, 0]);
  }
});

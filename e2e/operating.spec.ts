import { copyFile, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { prepareEmbeddedPostgres } from "@/cli/postgres/embedded";
import { withBackup } from "@/lib/backup/restore";
import { copyTablesIn } from "@/lib/backup/tables.sql";
import { withConnection } from "@/lib/db/connection";
import { migrate } from "@/lib/db/migrate";
import { runBelfry } from "./support/belfry-process";
import { freePort } from "./support/instance";
import { test } from "./support/starting";
import { makeTempFolder } from "./support/temp-folder";

const FIRST_RELEASE = path.join(import.meta.dirname, "stored-data", "0.1.0.tar.gz");

let folder: string;
test.beforeEach(async () => void (folder = await makeTempFolder()));
test.afterEach(() => rm(folder, { recursive: true, force: true }));

/** A data folder as the first release left it. */
async function layOldData(home: string): Promise<void> {
  const postgres = await prepareEmbeddedPostgres(home);
  const server = await postgres.start();
  try {
    await server.ready;
    await withBackup(FIRST_RELEASE, home, async ({ folder: unpacked, manifest }) => {
      await migrate(postgres.url, { only: manifest.migrations });
      await withConnection(postgres.url, (client) =>
        copyTablesIn(client, unpacked, manifest, () => undefined),
      );
      await copyFile(path.join(unpacked, "secret"), path.join(home, "secret"));
    });
  } finally {
    server.stop();
    await server.ended;
  }
}

test("an upgrade saves the database first, and that backup starts only with its key", async ({ start }) => {
  const old = await makeTempFolder();
  await layOldData(old);
  const upgraded = await start({ BELFRY_HOME: old });
  expect((await runBelfry(["cron", "list"], upgraded.variables)).stdout).toContain("Digest");
  const saved = await readdir(path.join(old, "backups"));
  expect(saved).toEqual(["before-upgrade-20270102110022_chat.tar.gz"]);
  const file = path.join(old, "backups", saved[0]!);
  expect((await runBelfry(["restore", file], upgraded.variables)).output).toContain("already has a database");

  const there = { BELFRY_HOME: folder, PORT: String(await freePort()) };
  expect((await runBelfry(["restore", file], there)).stdout).toContain(
    "will not start without the original's secret key",
  );
  expect(await runBelfry(["start"], there)).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("not the secret key"),
  });
  await copyFile(path.join(old, "secret"), path.join(folder, "secret"));
  const restored = await start(there);
  expect((await runBelfry(["cron", "list"], there)).stdout).toContain("Digest");
  expect((await runBelfry(["cron", "run", "Digest", "--wait"], there)).output).toContain(
    "is held after a restore",
  );
  expect((await runBelfry(["cron", "show", "\x1b[2J"], there)).output).toContain("name “\uFFFD[2J”");
  expect(await restored.stop()).toBe(0);
});

test("a detached start returns when ready, stop ends it, and a stopped instance can be backed up", async () => {
  const variables = { BELFRY_HOME: path.join(folder, "data"), PORT: String(await freePort()) };
  const health = () => fetch(`http://127.0.0.1:${variables.PORT}/api/health`);
  try {
    expect(await runBelfry(["start", "--detach"], variables)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("/setup?token="),
    });
    expect((await health()).status).toBe(200);
    expect(await runBelfry(["start", "--detach"], variables)).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining("already running"),
    });
  } finally {
    expect(await runBelfry(["stop"], variables)).toMatchObject({ exitCode: 0 });
  }
  await expect(health()).rejects.toThrow();
  expect(await runBelfry(["doctor"], variables)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/failed +database .*belfry start/),
  });

  const file = path.join(folder, "backup.tar.gz");
  expect(await runBelfry(["backup", file], variables)).toMatchObject({ exitCode: 0 });
  expect(await runBelfry(["backup", file], variables)).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("--force"),
  });
});

import { rm } from "node:fs/promises";
import path from "node:path";
import { onTestFinished } from "vitest";
import { createBackup } from "@/lib/backup/create";
import { restoreDatabase, restoreProjects, withBackup } from "@/lib/backup/restore";
import { createServices } from "@/lib/runtime/services";
import { answerRest } from "@/lib/surfaces/rest";
import { Engine } from "@/worker/engine";
import { createApi } from "./api";
import { createEmptyDatabase } from "./database";
import { makeTempFolder } from "./temp-folder";
import type { Workbench } from "./workbench";

export const quietly = () => undefined;

export async function tempFolder() {
  const folder = await makeTempFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

export async function backUp({ environment }: Workbench, home?: string) {
  const file = path.join(await tempFolder(), "backup.tar.gz");
  await createBackup(file, { databaseUrl: environment.databaseUrl, home }, quietly);
  return file;
}

export async function restore(bench: Workbench, file: string) {
  const [database, home] = await Promise.all([createEmptyDatabase(), tempFolder()]);
  onTestFinished(() => database.drop());
  await withBackup(file, home, async (backup) => {
    await restoreDatabase(backup, database.url, quietly, () => restoreProjects(backup, home));
  });
  const environment = { ...bench.environment, home, databaseUrl: database.url };
  const services = createServices(environment);
  onTestFinished(() => services.database.pool.end());
  return {
    home,
    services,
    sql: services.database.sql,
    api: createApi(environment.publicUrl, bench.api.token, (request) => answerRest(services, request)),
    async startWorker() {
      const engine = new Engine(environment);
      onTestFinished(() => engine.drain());
      await engine.start();
    },
  };
}

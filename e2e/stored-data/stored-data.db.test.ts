import { readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { restoreDatabase, restoreProjects, withBackup } from "@/lib/backup/restore";
import { readEnvironment } from "@/lib/runtime/environment";
import { prepareInstance } from "@/lib/runtime/prepare";
import { createServices } from "@/lib/runtime/services";
import { answerRest } from "@/lib/surfaces/rest";
import { createApi } from "../support/api";
import { createEmptyDatabase } from "../support/database";
import { makeTempFolder } from "../support/temp-folder";
import type { Recording } from "./recording";

const versions = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.tar\.gz$/.exec(name)?.[1] ?? []);

test("there is a recording of the first release", () => expect(versions).toContain("0.1.0"));

test.each(versions)("what %s stored opens whole", async (version) => {
  const base = path.join(import.meta.dirname, version);
  const { token, answers } = JSON.parse(readFileSync(`${base}.json`, "utf8")) as Recording;
  const [database, home] = await Promise.all([createEmptyDatabase(), makeTempFolder()]);
  onTestFinished(async () => void (await Promise.all([database.drop(), rm(home, { recursive: true })])));

  const { secret, manifest } = await withBackup(`${base}.tar.gz`, home, async (backup) => {
    await restoreDatabase(backup, database.url, () => undefined);
    await restoreProjects(backup, home);
    return backup;
  });
  const environment = readEnvironment({
    BELFRY_HOME: home,
    DATABASE_URL: database.url,
    BELFRY_SECRET: secret!,
  });
  await prepareInstance(environment);
  const services = createServices(environment);
  onTestFinished(() => services.database.pool.end());

  for (const { name, rows } of manifest.tables) {
    expect(await services.database.sql(`select from "${name}"`), name).toHaveLength(rows);
  }
  const api = createApi(environment.publicUrl, token, (request) => answerRest(services, request));
  for (const [read, answer] of Object.entries(answers))
    expect.soft(await api.get(read), read).toMatchObject(answer!);
  const { providers } = await services.configuration.current(services.database.sql);
  expect(providers[0]?.apiKey).toBe("a-key-for-the-stand-in");
});

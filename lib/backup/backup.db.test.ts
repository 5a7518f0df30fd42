import { spawnSync } from "node:child_process";
import {
  mkdir,
  readdir,
  readFile,
  readlink,
  stat,
  symlink,
  truncate,
  utimes,
  writeFile,
} from "node:fs/promises";
import { hostname } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createEmptyDatabase } from "@/e2e/support/database";
import type { Run, Runs } from "@/e2e/support/records";
import { backUp, quietly, restore, tempFolder } from "@/e2e/support/restored";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import { tableFile } from "./manifest";
import { isInUse, restoreDatabase, withBackup } from "./restore";
import { withScratchFolder } from "./scratch";

/** A backup that holds an unsent result, a queued run and a slot that is due. */
async function backUpInMidWork() {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  const [unsent, queued, due] = [
    await bench.addJob({ message: "unsent", plain: true, notifyChannelId: hook.id }),
    await bench.addJob({ message: "queued", plain: true, notifyChannelId: hook.id }),
    await bench.addJob({ message: "due", plain: true, notifyChannelId: hook.id }),
  ];
  await bench.makeDue([unsent]);
  await bench.tickAt(Date.now());
  await bench.api.post(`/jobs/${queued.id}/run`);
  await bench.makeDue([due]);
  const texts = () => hook.log.map(({ payload }) => payload.text).sort();
  return { bench, texts, jobs: { unsent, queued, due }, copy: await restore(bench, await backUp(bench)) };
}

test("a release repeats nothing that the original went on to do, and accounts for all of it", async () => {
  const { bench, texts, jobs, copy } = await backUpInMidWork();
  const original = await bench.startWorker();
  await eventually(() => expect(texts()).toEqual(["due", "queued", "unsent"]));
  await original.drain();

  expect(await copy.api.get("/me")).toMatchObject({ instanceHeld: true });
  await copy.api.post("/instance/release");
  await copy.startWorker();
  const latest = async ({ id }: { id: string }) =>
    (await copy.api.get<Runs>(`/runs?jobId=${id}`)).items[0] as Run;
  expect(await latest(jobs.queued)).toMatchObject({
    status: "interrupted",
    error: expect.stringMatching(/unfinished in the backup/),
  });
  expect(await latest(jobs.due)).toMatchObject({ status: "skipped", reason: "missed" });
  const parked = (await latest(jobs.unsent)).deliveries.find(({ channelId }) => channelId);
  expect(parked).toMatchObject({ status: "parked" });

  // What is sent after this shows that the worker has had its chance to send the rest.
  await copy.api.post(`/deliveries/${parked!.id}/resend`);
  await eventually(() => expect(texts()).toEqual(["due", "queued", "unsent", "unsent"]));
  expect((await copy.api.request("POST", "/instance/release")).status).toBe(409);
});

test("a release that catches up does each thing once, though the queues are not in a backup", async () => {
  const { texts, copy } = await backUpInMidWork();
  await copy.api.post("/instance/release", { catchUp: true });
  await copy.startWorker();
  await eventually(() => expect(texts()).toEqual(["due", "queued", "unsent"]));
});

test("a backup taken amid writes is of one instant, and keeps its keys and sequences", async () => {
  const bench = await openWorkbench();
  const hook = await bench.addWebhook();
  await bench.makeDue([await bench.addJob({ notifyChannelId: hook.id })]);
  await bench.tickAt(Date.now());
  let writing = true;
  const writer = (async () => {
    while (writing) await bench.addJob({ scope: "instance" });
  })();
  const file = await backUp(bench).finally(() => (writing = false));
  await writer;

  const copy = await restore(bench, file);
  expect(
    await copy.sql(`select from jobs full join slots on id = "jobId" where id is null or "jobId" is null`),
  ).toEqual([]);
  const rules = `select conname from pg_constraint where connamespace = 'public'::regnamespace
    union all select tgname from pg_trigger where tgenabled = 'O' and not tgisinternal order by 1`;
  expect(await copy.sql(rules)).toEqual(await bench.sql(rules));
  expect(await copy.sql("select nextval('deliveries_position_seq')::int")).toEqual([{ nextval: 2 }]);
});

test("projects come back with their modes, and a link stays a link", async () => {
  const [bench, home] = await Promise.all([openWorkbench(), tempFolder()]);
  const project = path.join(home, "projects", "one");
  await mkdir(project, { recursive: true });
  await writeFile(path.join(home, "secret"), "not for projects");
  await writeFile(path.join(project, "-odd name\n.sh"), "echo", { mode: 0o700 });
  await symlink("../../secret", path.join(project, "link"));
  const file = await backUp(bench, home);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(path.dirname(file))).toEqual(["backup.tar.gz"]);

  const copy = await restore(bench, file);
  const restored = path.join(copy.home, "projects", "one");
  expect(await readdir(copy.home)).toEqual(["projects"]);
  expect(await readFile(path.join(restored, "-odd name\n.sh"), "utf8")).toBe("echo");
  expect((await stat(path.join(restored, "-odd name\n.sh"))).mode & 0o777).toBe(0o700);
  expect(await readlink(path.join(restored, "link"))).toBe("../../secret");
});

test("a cut file, and a database that is in use, are refused", async () => {
  const bench = await openWorkbench();
  const job = await bench.addJob();
  const file = await backUp(bench);
  await expect(
    withBackup(file, await tempFolder(), (backup) =>
      restoreDatabase(backup, bench.environment.databaseUrl, quietly),
    ),
  ).rejects.toThrow(/already in use/);
  expect(await bench.api.get(`/jobs/${job.id}`)).toMatchObject({ id: job.id });

  await truncate(file, (await stat(file)).size - 10);
  await expect(restore(bench, file)).rejects.toThrow(/not a whole backup/);
});

test("a restore that fails half-way can be tried again in the same database", async () => {
  const bench = await openWorkbench();
  await bench.addJob();
  const [file, database, home] = await Promise.all([backUp(bench), createEmptyDatabase(), tempFolder()]);
  onTestFinished(() => database.drop());
  const damaged = withBackup(file, home, async (backup) => {
    await writeFile(tableFile(backup.folder, "slots"), "");
    await restoreDatabase(backup, database.url, quietly);
  });
  await expect(damaged).rejects.toThrow(/damaged: slots/);
  expect(await isInUse(database.url)).toBe(false);

  await withBackup(file, home, async (backup) => {
    const older = { ...backup.manifest, migrations: backup.manifest.migrations.slice(0, -1) };
    await expect(restoreDatabase({ ...backup, manifest: older }, database.url, quietly)).rejects.toThrow(
      /later version/,
    );
    await restoreDatabase(backup, database.url, quietly);
  });
  expect(await isInUse(database.url)).toBe(true);
});

test("what a killed backup or restore left is removed by the next, and what is in use is not", async () => {
  const parent = await tempFolder();
  const { pid: ended } = spawnSync("true");
  const kept = [
    `.belfry-${ended}@elsewhere-aaaaaa`,
    `.belfry-${process.pid}@${hostname()}-bbbbbb`,
    ".belfry-backup",
  ];
  const [killed, old] = [`.belfry-${ended}@${hostname()}-cccccc`, ".belfry-1@elsewhere-dddddd"];
  for (const name of [...kept, killed, old])
    await mkdir(path.join(parent, name, "rows"), { recursive: true });
  for (const name of [old, ".belfry-backup"]) await utimes(path.join(parent, name), 0, 0);
  await withScratchFolder(parent, () => Promise.resolve());
  expect((await readdir(parent)).sort()).toEqual(kept.sort());
});

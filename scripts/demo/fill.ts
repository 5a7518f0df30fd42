import { safe } from "@orpc/client";
import { openStore } from "@/lib/db/prisma";
import { openCore } from "@/lib/runtime/core";
import { readEnvironment } from "@/lib/runtime/environment";
import { askForApproval } from "./approval";
import { writeChat } from "./chat";
import { writeHistory } from "./history";
import { modelJobs } from "./model-jobs";
import { pastRunsOf } from "./past-runs";
import { plainJobs } from "./plain-jobs";
import { addSample } from "./sample";
import { setStage } from "./stage";

/** All that can be is made through the operations. Only what is said to have happened earlier is written directly. */
export async function fillInstance(password: string): Promise<void> {
  const environment = readEnvironment();
  const stage = await setStage(environment, password);
  const ids = new Map<string, string>();
  // The Jobs page lists the newest first.
  const samples = [...plainJobs(stage), ...modelJobs(stage).reverse()];
  for (const sample of samples) ids.set(sample.job.name, await addSample(stage, sample, ids));

  const { database, configuration } = openCore(environment, "demo");
  try {
    await openStore(database).transaction(async (tables) => {
      const current = await configuration.current(tables.sql);
      const jobs = await tables.prisma.Job.all();
      const runs = pastRunsOf(samples, jobs, current.settings.timezone);
      await writeHistory(tables, runs, current);
      await writeChat(tables, stage, jobs, current.settings.timezone);
      await askForApproval(tables, stage, jobs, current.settings);
    });
  } finally {
    await database.pool.end();
  }
  for (const { job, by = "owner", runsAtStart } of samples) {
    // It is refused if a slot has just started the job, which does as well.
    if (runsAtStart) await safe(stage.team[by].client.jobs.run({ id: ids.get(job.name) ?? "" }));
  }
}

import path from "node:path";
import { type Instance, startInstance } from "@/bench/belfry/instance";
import { addModel, addWebhook } from "@/bench/belfry/services";
import { tidy } from "@/bench/rig/postgres";
import { stockAccounts } from "./accounts";
import { stockHistory } from "./history";
import { stockJobs } from "./jobs";

const JOBS_AN_ACCOUNT = 100;

/** An instance that has been in use for a while. It is filled only the first time that `keep` is asked for it. */
export async function stockedInstance(jobs: number, keep: string): Promise<Instance> {
  const instance = await startInstance("web", path.resolve(keep, String(jobs)));
  const { api, postgres } = instance;
  if ((await postgres.sql("select from jobs limit 1")).length > 0) return instance;

  await Promise.all([addModel(instance), addWebhook(instance)]);
  await api.patch("/settings", { jobsPerAccount: 200 });
  const members = await stockAccounts(instance, Math.max(3, Math.round(jobs / JOBS_AN_ACCOUNT)));
  const stocked = await stockJobs(instance, jobs, members);
  await postgres.sql("analyze");
  // The rows are right by construction, and checking their keys would take half of the time.
  await postgres.sql("set session_replication_role = replica");
  await stockHistory(postgres.sql, stocked, members[0] ?? "");
  await postgres.sql("reset session_replication_role");
  await tidy(postgres);
  return instance;
}

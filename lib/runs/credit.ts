import { announceRecovery } from "@/lib/alerts/alerts.sql";
import { withDeadline } from "@/lib/base/deadline";
import { throughOutage } from "@/lib/db/outage";
import { unpaidProviderOf } from "@/lib/jobs/unpaid";
import { claimProbes, holdProvider, PROBE_MINUTES, releaseProvider } from "@/lib/models/credit.sql";
import type { ChosenModel, Provider } from "@/lib/models/provider";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { wentWell } from "./ending";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";

// A provider that refuses for lack of credit holds its recurring jobs, until a probe, a run or an edit says
// that it may answer again. The hold is part of the cached configuration, so a run pays no query to learn of it.

const PROBE_SECONDS = 60;

/** Before the check, whose findings would be lost. Run now and a one-shot ask only once, so they may try. */
export function heldForCredit({ job, trigger, configuration, resumption }: StartedRun): Outcome | null {
  const unpaid = trigger === "manual" || resumption ? null : unpaidProviderOf(job, configuration);
  if (!unpaid) return null;
  const { id, name } = unpaid;
  const error = `“${name}” refuses for lack of credit, so its jobs are held. Add credit or raise the spending limit. Belfry asks again every ${PROBE_MINUTES} minutes, and Run now asks at once.`;
  return { status: "skipped", reason: "no-credit", error, provider: { id, name, unpaid: true } };
}

/** Places or lifts the hold by how a model call ended. */
export async function noteCredit(
  { database, log }: Pick<WorkerContext, "database" | "log">,
  model: ChosenModel,
  outcome: Outcome,
): Promise<void> {
  const { id, unpaidModel } = model.provider;
  if (outcome.provider?.id !== id) return;
  if (outcome.provider.unpaid && !unpaidModel)
    await throughOutage(log, () => holdProvider(database.sql, model));
  if (unpaidModel && wentWell(outcome)) await throughOutage(log, () => releaseProvider(database.sql, id));
}

/** No slot serves as the probe: of a dozen daily jobs that are due together, eleven would miss the day. */
export async function probeHeldProviders(
  worker: Pick<WorkerContext, "database" | "configuration" | "clock">,
  signal: AbortSignal,
): Promise<void> {
  const { database, configuration, clock } = worker;
  const ids = await claimProbes(database.sql);
  const { providers } = await configuration.current(database.sql);
  const { probeModel } = await import("@/lib/agent/probe");

  async function probe(provider: Provider): Promise<void> {
    const { id, name, unpaidModel } = provider;
    if (!unpaidModel) return;
    const access = { ...provider, modelId: unpaidModel };
    const answer = await withDeadline(PROBE_SECONDS, [signal], (inTime) => probeModel(access, inTime));
    // Any other refusal is not for lack of credit, and the jobs' own runs will name it.
    if (!answer.ok && ["billing", "temporary"].includes(answer.failure.class)) return;
    await releaseProvider(database.sql, id);
    if (!answer.ok) return;
    const news = {
      subjectId: id,
      title: `“${name}” works again`,
      body: "Its jobs run from their next slots.",
    };
    await database.transaction((sql) => announceRecovery(sql, news, clock.now()));
  }
  await Promise.all(providers.filter(({ id }) => ids.includes(id)).map(probe));
}

import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { modelsWithinCaps } from "@/lib/jobs/budget";
import { hasCheck } from "@/lib/jobs/check";
import type { ChosenModel } from "@/lib/models/provider";
import type { RunSettings } from "@/lib/settings/definitions";
import { freePlaces } from "./provider-places.sql";
import type { QueuedRun, Resumption } from "./run";
import { admitRuns, lockStartable, type Admission } from "./start.sql";

export interface StartedRun extends QueuedRun {
  claim: string;
  /** As of its start: the stage finishes under these, whatever changes meanwhile. */
  configuration: Configuration;
  /** Null in a stage that asks no model. */
  model: ChosenModel | { missing: string } | null;
  /** Its place in the list of its agent's models. */
  modelPlace: number;
  /** Whether its agent has a model after this one. */
  hasFallback: boolean;
  /** Set on a dry run, which has no row in `runs`, and must change nothing. */
  dry?: { saved: boolean; watchPassword?: string };
}

export function awaitsCheck(run: Pick<QueuedRun, "job" | "checkOutput">): boolean {
  return hasCheck(run.job) && run.checkOutput === null;
}

export function providerIdOf({ model }: StartedRun): string | null {
  return model && "provider" in model ? model.provider.id : null;
}

/** Whether it holds one of a limited number of places at its provider. */
export function holdsPlace({ model }: StartedRun): boolean {
  return model !== null && "provider" in model && model.provider.maxConcurrent !== null;
}

/**
 * Moves runs from queued to running, and gives those that it moved. Nothing acts before this commits, and
 * only one claim can win a run: that alone is what keeps work from being repeated.
 */
export async function startRuns(
  sql: Sql,
  runIds: string[],
  holder: { workerId: string; claim: string },
  configuration: Configuration,
  now: number,
): Promise<StartedRun[]> {
  const found = (await lockStartable(sql, runIds, holder.claim)).map((run) => ({
    ...run,
    claim: holder.claim,
    configuration: asBegun(configuration.seenBy(run.job.ownerId), run.settings),
    resumption: run.resumption === null ? null : (JSON.parse(run.resumption) as Resumption),
    ...modelOfStage(run, configuration),
  }));

  const queued = found.filter((run) => !run.started).sort((a, b) => a.turn - b.turn);
  const byProvider = Map.groupBy(queued, providerIdOf);
  const admissions: Admission[] = [];
  for (const providerId of [...byProvider.keys()].sort()) {
    const provider = configuration.providers.find(({ id }) => id === providerId);
    const free = provider ? await freePlaces(sql, provider) : Infinity;
    byProvider
      .get(providerId)
      ?.forEach(({ id }, index) => admissions.push({ id, providerId, starts: index < free }));
  }
  await admitRuns(sql, admissions, holder, now);

  const waiting = new Set(admissions.filter(({ starts }) => !starts).map(({ id }) => id));
  return found.filter(({ id }) => !waiting.has(id));
}

const NO_MODEL = { model: null, modelPlace: 0, hasFallback: false };

export function modelOfStage(
  run: Pick<QueuedRun, "job" | "attempts" | "checkOutput" | "trigger">,
  configuration: Configuration,
): Pick<StartedRun, "model" | "modelPlace" | "hasFallback"> {
  if (run.job.prompt === null || awaitsCheck(run)) return NO_MODEL;
  const models = modelsWithinCaps(run.job, configuration);
  if ("missing" in models) return { ...NO_MODEL, model: models };
  // A provider with no credit is passed over, except by Run now, which is a way to learn that it has some again.
  const paid = models.findIndex(({ provider }) => !provider.unpaidModel);
  const place = run.attempts.at(-1)?.carriesOnWith ?? (run.trigger === "manual" ? 0 : Math.max(paid, 0));
  return { model: models[place] ?? models[0], modelPlace: place, hasFallback: place + 1 < models.length };
}

function asBegun(configuration: Configuration, settings: RunSettings | null): Configuration {
  if (!settings) return configuration;
  return { ...configuration, settings: { ...configuration.settings, ...settings } };
}

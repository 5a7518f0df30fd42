import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { isObject, without } from "@/lib/base/objects";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import { actionOf } from "@/lib/jobs/action";
import { blankJob } from "@/lib/jobs/blank";
import { watchOf } from "@/lib/jobs/check";
import { timingOf } from "@/lib/jobs/job";
import { NOBODY, scopeOf } from "@/lib/policy/actor";
import { parseSchedule } from "@/lib/schedule";
import { NO_BUDGET } from "@/lib/usage/definitions";
import { clearable, name } from "../fields";
import { jobInput } from "../jobs/input";
import { watchInput } from "../watches/input";
import type { References } from "./names";

/** A job as a file holds it. */
export const definition = jobInput
  .omit({
    notifyChannelId: true,
    projectId: true,
    holidayCalendarId: true,
    conversationSessionId: true,
    skipNext: true,
  })
  .extend({
    key: clearable(name).describe("Tells the job apart from others of its name, and lets it be renamed."),
    watch: clearable(watchInput.omit({ password: true })),
    channel: clearable(name).describe("A name or an id, as are project and holidays."),
    project: clearable(name),
    holidays: clearable(name),
    after: clearable(name).describe("The key or name of the job that this one follows."),
  });

export type Definition = z.infer<typeof definition>;

/** In YAML a key with nothing after it is null, and means what leaving it out does. */
export function withoutBlanks(job: unknown): unknown {
  return isObject(job) ? without(job, null) : job;
}

const ID_FIELDS = {
  channel: "notifyChannelId",
  project: "projectId",
  holidays: "holidayCalendarId",
} as const;

/** In the order in which a file reads best. `after` is still an id here. */
function inFull(job: Job, references?: References): Record<string, unknown> {
  const caps = Object.keys(NO_BUDGET).map((cap) => [cap, job[cap as keyof typeof NO_BUDGET]] as const);
  const set = caps.filter(([, value]) => value !== null);
  const all: Record<string, unknown> = {
    ...job,
    ...actionOf(job),
    ...Object.fromEntries(
      Object.entries(ID_FIELDS).map(([word, field]) => [
        word,
        job[field] && references?.[word as keyof References].nameOf(job[field]),
      ]),
    ),
    scope: scopeOf(job.ownerId),
    watch: watchOf(job),
    budget: set.length > 0 ? Object.fromEntries(set) : null,
    startsAt: job.startsAt?.toISOString() ?? null,
    endsAt: job.endsAt?.toISOString() ?? null,
  };
  return Object.fromEntries(Object.keys(definition.shape).map((field) => [field, all[field] ?? null]));
}

/** What a field that a file leaves out comes to. */
export const DEFAULTS: Record<string, unknown> = {
  ...inFull(blankJob({ id: NOBODY }, 0)),
  scope: "personal",
};

/** Only what differs from the defaults, with every known secret masked. */
export function definitionOf(
  job: Job,
  references: References,
  configuration: Configuration,
): Record<string, unknown> {
  const fields = Object.entries({
    ...inFull(job, references),
    schedule: lastingScheduleOf(job, configuration),
  });
  const told = Object.fromEntries(
    fields.filter(([field, value]) => !isDeepStrictEqual(value, DEFAULTS[field])),
  );
  const { mask } = configuration.seenBy(job.ownerId);
  return JSON.parse(JSON.stringify(told), (_, value: unknown) =>
    typeof value === "string" ? mask(value) : value,
  ) as Record<string, unknown>;
}

/** “in 10m” would mean another instant at every apply. */
function lastingScheduleOf(job: Job, { settings }: Configuration): string | null {
  if (!job.oneShot || job.schedule === null || isDated(job.schedule)) return job.schedule;
  const { plan } = timingOf(job, settings.timezone);
  return plan.kind === "once" ? `at ${new Date(plan.at).toISOString()}` : job.schedule;
}

export function isDated(oneShot: string): boolean {
  return "date" in parseSchedule(oneShot);
}

/** As `POST /jobs` takes them. A cap that is left out is cleared, as any other field is. */
export function jobFieldsOf(
  given: Partial<Definition>,
  references: References,
): Partial<z.infer<typeof jobInput>> {
  const { key: _key, channel: _channel, project: _project, holidays: _holidays, budget, ...fields } = given;
  const ids = Object.entries(ID_FIELDS).flatMap(([word, field]) => {
    const named = given[word as keyof References];
    return named === undefined
      ? []
      : [[field, named && references[word as keyof References].idOf(named)] as const];
  });
  return {
    ...fields,
    ...Object.fromEntries(ids),
    ...(budget !== undefined && { budget: { ...NO_BUDGET, ...budget } }),
  };
}

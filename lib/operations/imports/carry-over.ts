import { isProblem } from "@/lib/base/problem";
import { storable } from "@/lib/base/text";
import type { ForeignJob, Note, Reading } from "@/lib/importers/foreign-job";
import type { ForeignFile } from "@/lib/importers/read-file";
import type { JobChange } from "@/lib/jobs/draft";
import { lockKeys, setKeys } from "@/lib/jobs/keys.sql";
import { ManyJobs } from "@/lib/jobs/many";
import type { Saving } from "@/lib/jobs/save";
import { findModel } from "@/lib/models/provider";
import { ownerIdFor, ownersAnsweredBy, scopeOf, type Scope } from "@/lib/policy/actor";
import { lackOf } from "@/lib/policy/rights";
import { parseSchedule } from "@/lib/schedule";
import { plainFormOf } from "@/lib/schedule/plain-form";
import { findSkill } from "@/lib/skills/skills.sql";
import { jobInput } from "../jobs/input";
import { refuseUnstorable, validated } from "../refusal";
import type { ImportEntry } from "./view";

export interface Choices {
  /** For the jobs that name no zone. */
  timezone?: string | null;
  /** In place of what the file says. */
  scope?: Scope | null;
}

/** Creates, paused, each job of the file that is not here yet and can be carried over. */
export async function carryOver(
  saving: Saving,
  { format, jobs }: ForeignFile,
  choices: Choices,
): Promise<ImportEntry[]> {
  const { actor, tables } = saving;
  const known = await lockKeys(tables.sql, "importKey", actor.id, ownersAnsweredBy(actor));
  const many = new ManyJobs(saving);
  const keys: { jobId: string; key: string }[] = [];
  const entries: ImportEntry[] = [];
  for (const foreign of jobs) {
    const key = `${format}:${foreign.id}`;
    const entry = {
      name: foreign.name,
      jobId: known.get(key) ?? null,
      schedule: null,
      timezone: null,
      scope: null,
      reason: null,
      notes: [],
    };
    if (entry.jobId) {
      entries.push({ ...entry, outcome: "present" });
      continue;
    }
    try {
      const { change, notes } = await changeFor(saving, foreign, choices);
      const { id: jobId, schedule, timezone, ownerId } = await many.create(change);
      keys.push({ jobId, key });
      entries.push({ ...entry, outcome: "new", jobId, schedule, timezone, scope: scopeOf(ownerId), notes });
    } catch (error) {
      if (!isProblem(error)) throw error;
      entries.push({ ...entry, outcome: "refused", reason: storable(error.message) });
    }
  }
  await many.flush();
  await setKeys(tables.sql, "importKey", keys);
  return entries;
}

async function changeFor(
  saving: Saving,
  foreign: ForeignJob,
  choices: Choices,
): Promise<{ change: JobChange; notes: Note[] }> {
  const { fields, notes, wishes = {} } = foreign.read();
  const given = {
    ...fields,
    name: foreign.name,
    enabled: false,
    timezone: fields.timezone || choices.timezone,
    scope: choices.scope ?? fields.scope,
  };
  refuseUnstorable([given, wishes]);
  const change: JobChange = validated(jobInput, given);
  const plain = plainScheduleFor(saving, change.schedule);
  if (plain)
    notes.push({
      field: "schedule",
      reason: `Cron needs the admin role, so “${change.schedule}” became “${plain}”.`,
    });
  const granted = await grantWishes(saving, change, wishes, notes);
  return { change: { ...change, ...granted, schedule: plain ?? change.schedule }, notes };
}

function plainScheduleFor({ actor }: Saving, text: string | null | undefined): string | null {
  const schedule = text && lackOf(actor, "cron") ? parseSchedule(text) : null;
  return schedule?.form === "cron" ? plainFormOf(schedule) : null;
}

async function grantWishes(
  { configuration, tables, actor }: Saving,
  change: JobChange,
  { model, skills = [] }: NonNullable<Reading["wishes"]>,
  notes: Note[],
): Promise<JobChange> {
  const granted: JobChange = {};
  if (model && "provider" in findModel(configuration.providers, model)) granted.model = model;
  else if (model)
    notes.push({ field: "model", reason: `There is no model “${model}” here, so the default one is used.` });

  const [first, ...others] = skills.map((name) => name.trim()).filter(Boolean);
  if (
    first &&
    "content" in (await findSkill(tables.sql, ownerIdFor(actor, change.scope ?? "personal"), first))
  ) {
    Object.assign(granted, { skill: first, params: change.prompt, prompt: undefined });
  } else if (first)
    notes.push({
      field: "skills",
      reason: `There is no skill “${first}” here. Add it, and choose it on the job.`,
    });
  if (others.length > 0)
    notes.push({
      field: "skills",
      reason: `A job has one skill. For ${others.join(", ")}, give it an agent.`,
    });
  return granted;
}

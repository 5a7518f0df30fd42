import { isDeepStrictEqual } from "node:util";
import { call } from "@orpc/server";
import { findAgent } from "@/lib/agents/agent";
import { invalid, isProblem } from "@/lib/base/problem";
import { storeWithin } from "@/lib/db/store";
import { draftJob } from "@/lib/jobs/draft";
import { setKeys } from "@/lib/jobs/keys.sql";
import { ManyJobs } from "@/lib/jobs/many";
import type { Saving } from "@/lib/jobs/save";
import { lacksPassword } from "@/lib/jobs/watch";
import { issueWebhookUrl } from "@/lib/jobs/webhooks.sql";
import { updateJob } from "../jobs/update";
import type { CallContext } from "../operation";
import { DEFAULTS, definitionOf, jobFieldsOf, type Definition } from "./definition";
import { noteOnMasks } from "./masks";
import type { Matcher } from "./match";
import { referencesFor, type References } from "./names";
import { hasPassed } from "./one-shots";
import type { Applied } from "./view";

const NO_PASSWORD = "It is paused until its mailbox's password is given in the app.";
const ENDED = "Its end leaves it no slot, so it does not run.";

interface Saved {
  id: string;
  webhookUrl?: string;
  note?: string;
}

/** Brings jobs into line with their definitions, each after the job that it follows. */
export class Applier {
  private readonly many: ManyJobs;
  private readonly references: References;
  private readonly begun = new Set<Definition>();
  private readonly results = new Map<Definition, Promise<Applied>>();
  private readonly keys: { jobId: string; key: string }[] = [];

  constructor(
    private readonly saving: Saving,
    private readonly context: CallContext,
    private readonly matcher: Matcher,
  ) {
    this.many = new ManyJobs(saving);
    this.references = referencesFor(saving.actor, saving.configuration);
  }

  /** Rejects with a Problem if the definition cannot be applied. Call it for one at a time. */
  apply(definition: Definition): Promise<Applied> {
    const known = this.results.get(definition);
    if (known) return known;
    const result = this.applyOnce(definition);
    this.results.set(definition, result);
    return result;
  }

  async finish(): Promise<void> {
    await this.many.flush();
    await setKeys(this.saving.tables.sql, "fileKey", this.keys);
  }

  private async applyOnce(given: Definition): Promise<Applied> {
    const stored = this.matcher.storedFor(given);
    const entry = { name: given.name, jobId: stored?.id ?? null, changes: [], note: null };
    if (hasPassed(given, this.saving)) return { ...entry, outcome: "passed" };

    const wanted = { ...DEFAULTS, ...given, after: await this.sourceIdOf(given) } as Definition;
    const draft = draftJob(this.saving, stored, jobFieldsOf(wanted, this.references));
    const note = draft.enabled && lacksPassword(draft, this.saving.configuration) ? NO_PASSWORD : null;
    if (note) wanted.enabled = draft.enabled = false;
    // Saving spells it as the agent does, which would otherwise be a difference at every apply.
    const agent = findAgent(this.saving.configuration.agents, draft.ownerId, draft.agent);
    if (agent && "name" in agent) draft.agent = agent.name;

    const [before, after] = [stored, draft].map(
      (job) => job && definitionOf(job, this.references, this.saving.configuration),
    );
    const fields = Object.keys({ ...before, ...after }).filter(
      (field) => field !== "key" && !isDeepStrictEqual(before?.[field], after?.[field]),
    );
    const changes = fields.map((field) =>
      field === "after"
        ? { field, before: stored?.afterLabel ?? null, after: given.after ?? null }
        : {
            field,
            before: stored && (before?.[field] ?? DEFAULTS[field]),
            after: after?.[field] ?? DEFAULTS[field],
          },
    );

    const masked = noteOnMasks(changes);
    const saved = stored ? await this.update(stored, wanted, fields) : await this.create(wanted);
    if (given.key && given.key !== stored?.key) this.keys.push({ jobId: saved.id, key: given.key });
    const outcome = !stored ? "new" : changes.length > 0 ? "changed" : "unchanged";
    const notes = [note, masked, saved.note].filter(Boolean).join(" ") || null;
    return { ...entry, outcome, jobId: saved.id, changes, note: notes, webhookUrl: saved.webhookUrl };
  }

  private async sourceIdOf(given: Definition): Promise<string | null> {
    if (!given.after) return null;
    const source = this.matcher.sourceOf(given.after, given.scope);
    if ("id" in source) return source.id;
    this.begun.add(given);
    try {
      if (this.begun.has(source.definition))
        throw invalid("after", "These jobs follow each other in a circle.");
      // Each link on a fresh stack, which a long chain would otherwise overflow.
      await Promise.resolve();
      const { jobId } = await this.apply(source.definition).catch(() => ({ jobId: null }));
      if (!jobId) throw invalid("after", `It follows “${given.after}”, which cannot be made.`);
      return jobId;
    } finally {
      this.begun.delete(given);
    }
  }

  /** A job that has ended is still in an export. It cannot be made so, but it can be made paused and resumed. */
  private async create(wanted: Definition): Promise<Saved> {
    try {
      return await this.insert(wanted);
    } catch (error) {
      if (!isProblem(error) || error.field !== "endsAt" || !wanted.enabled) throw error;
      const saved = await this.insert({ ...wanted, enabled: false });
      await this.many.flush();
      await this.update(saved, wanted, ["enabled"]);
      return { ...saved, note: ENDED };
    }
  }

  private async insert(wanted: Definition): Promise<Saved> {
    const { id, webhook } = await this.many.create(jobFieldsOf(wanted, this.references));
    return {
      id,
      webhookUrl: webhook
        ? await issueWebhookUrl(this.saving.tables.sql, id, this.context.publicUrl)
        : undefined,
    };
  }

  /** As any edit, with its own audit entry. What is not sent cannot move a slot, or overwrite a masked secret. */
  private async update(stored: { id: string }, wanted: Definition, fields: string[]): Promise<Saved> {
    if (fields.length === 0) return stored;
    if (fields.includes("after")) await this.many.flush();
    const changed = Object.fromEntries(Object.entries(wanted).filter(([field]) => fields.includes(field)));
    const context = { ...this.context, store: storeWithin(this.saving.tables) };
    const input = { ...jobFieldsOf(changed, this.references), id: stored.id };
    return call(updateJob, input, { context, path: ["jobs", "update"] });
  }
}

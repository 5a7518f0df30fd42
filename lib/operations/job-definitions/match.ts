import { invalid } from "@/lib/base/problem";
import { definedJobsAmong, type DefinedJob } from "@/lib/jobs/defined.sql";
import { lockKeys } from "@/lib/jobs/keys.sql";
import type { Saving } from "@/lib/jobs/save";
import { ownersAnsweredBy, scopeOf, type Scope } from "@/lib/policy/actor";
import { id as uuid } from "../fields";
import type { Definition } from "./definition";

function labelOf(name: string, scope: Scope = "personal"): string {
  return `${scope} ${name}`;
}

/** Which stored job a definition, or an `after`, means: the one with its key, else the one with its name. */
export class Matcher {
  private readonly byKey: Map<string, DefinedJob>;
  private readonly byName: Map<string, DefinedJob[]>;
  private readonly inFile: Map<string, Definition[]>;
  private readonly taken = new Set<DefinedJob>();

  private constructor(stored: DefinedJob[], definitions: Definition[]) {
    this.byKey = new Map(
      stored.flatMap((job) => [job.id, job.key ?? job.id].map((key) => [key, job] as const)),
    );
    this.byName = Map.groupBy(stored, (job) => labelOf(job.name, scopeOf(job.ownerId)));
    this.inFile = Map.groupBy(definitions, ({ key, name, scope }) => key ?? labelOf(name, scope));
    for (const { key } of definitions) {
      const job = key && this.byKey.get(key);
      if (job) this.taken.add(job);
    }
  }

  static async open({ tables: { sql }, actor }: Saving, definitions: Definition[]): Promise<Matcher> {
    const ownerIds = ownersAnsweredBy(actor);
    const keyed = await lockKeys(sql, "fileKey", actor.id, ownerIds);
    const words = definitions.flatMap(({ key, name, after }) => [key ?? [], name, after ?? []].flat());
    const ids = words.flatMap((word) => keyed.get(word) ?? uuid.safeParse(word).data ?? []);
    return new Matcher(await definedJobsAmong(sql, ownerIds, ids, words), definitions);
  }

  /** Null for a job that is new. Ask once for each definition. */
  storedFor({ key, name, scope }: Definition): DefinedJob | null {
    if ((this.inFile.get(key ?? labelOf(name, scope))?.length ?? 0) > 1) {
      throw invalid(
        "key",
        `Another job in the file has this ${key ? "key" : "name"}. Give each a key of its own.`,
      );
    }
    const keyed = key && this.byKey.get(key);
    if (keyed) return keyed;
    // A key that is new names a job that had none, if there is one. It never takes another key's job.
    const named = (this.byName.get(labelOf(name, scope)) ?? []).filter(
      (job) => !this.taken.has(job) && !(key && job.key),
    );
    const [only, another] = named;
    if (another)
      throw invalid(
        "key",
        `Several jobs have this name. Give its id as the key: ${only?.id}, ${another.id}.`,
      );
    if (only) this.taken.add(only);
    return only ?? null;
  }

  /** The definition or, if the file has none, the stored job that `after` names. */
  sourceOf(after: string, scope?: Scope): { definition: Definition } | { id: string } {
    const definition = (this.inFile.get(after) ?? this.inFile.get(labelOf(after, scope)))?.[0];
    if (definition) return { definition };
    const [only, another] = this.byName.get(labelOf(after, scope)) ?? [];
    const job = this.byKey.get(after) ?? (another ? undefined : only);
    if (job) return { id: job.id };
    throw invalid(
      "after",
      another
        ? `Several jobs are named “${after}”. Give the key of one.`
        : `There is no job “${after}” to follow.`,
    );
  }
}

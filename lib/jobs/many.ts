import { isProblem, type Problem } from "@/lib/base/problem";
import type { JobChange } from "./draft";
import { insertJobs } from "./insert.sql";
import type { PlannedJob } from "./job";
import { saveJob, type Saving } from "./save";

const BATCH = 1_000;

/** Creates many jobs under the rules for one. Instance jobs, which have no limit in number, are written in batches. */
export class ManyJobs {
  private waiting: PlannedJob[] = [];
  private accountIsFull: Problem | null = null;

  constructor(private readonly saving: Saving) {}

  /** A refusal leaves the transaction fit for the next job. */
  async create(change: JobChange): Promise<PlannedJob> {
    if (this.waiting.length >= BATCH || change.after) await this.flush();
    if (change.scope === "instance") {
      // A webhook's URL and a mailbox's password need the job's row at once.
      const needsRow = change.webhook || change.watch?.password;
      return saveJob(
        { ...this.saving, defer: needsRow ? undefined : (job) => void this.waiting.push(job) },
        null,
        change,
      );
    }
    if (this.accountIsFull) throw this.accountIsFull;
    return saveJob(this.saving, null, change).catch((error: unknown) => {
      if (isProblem(error) && error.code === "limit-reached") this.accountIsFull = error;
      throw error;
    });
  }

  async flush(): Promise<void> {
    await insertJobs(this.saving.tables.sql, this.waiting.splice(0));
  }
}

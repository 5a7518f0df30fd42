import { isDeepStrictEqual } from "node:util";
import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import { resetCursor } from "@/lib/watches/cursor.sql";
import { parseWatch } from "@/lib/watches/parse";
import { forgetPassword, storedPassword, storePassword } from "@/lib/watches/password";
import { watchOf } from "./check";
import type { JobChange } from "./draft";
import type { Saving } from "./save";

/** Naming a command or a watch replaces whichever the job had. */
export function changeCheck(before: Job, change: JobChange): Pick<Job, "check" | "watch"> {
  if (change.check && change.watch) throw invalid("watch", "A job has a check or a watch, not both.");
  if (change.watch) return { check: null, watch: parseWatch(change.watch).watch };
  if (change.check) return { check: change.check, watch: null };
  return {
    check: change.check === null ? null : before.check,
    watch: change.watch === null ? null : before.watch,
  };
}

/** A mail watch can then be kept only paused: it was handed over or imported, or a model made it. */
export function lacksPassword(
  job: Pick<Job, "id" | "ownerId" | "watch">,
  configuration: Configuration,
): boolean {
  const watch = watchOf(job);
  return watch?.kind === "mail" && !storedPassword({ ...job, watch }, configuration);
}

export function refuseBadWatch(job: Job, change: JobChange, configuration: Configuration): void {
  if (job.watch && job.oneShot) {
    throw invalid("schedule", "A watch compares each run with the one before, so its job has to repeat.");
  }
  if (job.enabled && !passwordIn(change) && lacksPassword(job, configuration)) {
    const again = configuration.mailPasswords.has(job.id)
      ? " again: a stored one serves only its owner, server and account"
      : ", or save the job paused";
    throw invalid("watch.password", `Enter the mailbox's app password${again}.`);
  }
}

/** After the job is written. */
export async function saveWatch(
  { tables: { sql }, vault, configuration }: Saving,
  stored: Job | null,
  job: Job,
  change: JobChange,
): Promise<void> {
  const watch = watchOf(job);
  const password = passwordIn(change);
  if (stored?.watch && (stored.ownerId !== job.ownerId || !isDeepStrictEqual(stored.watch, watch))) {
    await resetCursor(sql, job.id);
    if (!watch || !storedPassword({ ...job, watch }, configuration)) await forgetPassword(sql, job.id);
  }
  if (watch && password) await storePassword(sql, vault, { ...job, watch }, password);
}

export function passwordIn({ watch }: JobChange): string | undefined {
  return watch ? parseWatch(watch).password : undefined;
}

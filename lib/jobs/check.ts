import type { Job } from "@/lib/db/rows";
import type { CheckKind } from "@/lib/policy/job-rules";
import type { Watch } from "@/lib/watches/definitions";

// A job's check is a shell command or a watch. Either runs in a stage of its own, before the action, and what it
// gives is outside content.

/** A run made before there were watches has a copy of its job without the field. */
type Checked = Pick<Job, "check"> & Partial<Pick<Job, "watch">>;

export function checkKindOf({ check, watch }: Checked): CheckKind | null {
  return watch ? "watch" : check === null ? null : "command";
}

export function hasCheck(job: Checked): boolean {
  return checkKindOf(job) !== null;
}

export function watchOf({ watch }: Pick<Checked, "watch">): Watch | null {
  return (watch as Watch | null | undefined) ?? null;
}

function kindInSql(watch: string, check: string): string {
  return `case when ${watch} is not null then 'watch' when ${check} is not null then 'command' end`;
}

/** `checkKindOf` in SQL, of the job `j`. */
export const CHECK_KIND = kindInSql("j.watch", `j."check"`);

/** The same of the run `r`, by its copy of its job. */
export const CHECK_KIND_OF_RUN = kindInSql("r.job->>'watch'", "r.job->>'check'");

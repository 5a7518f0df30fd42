import { Problem } from "@/lib/base/problem";
import { lockNamed } from "@/lib/db/database";
import type { Job } from "@/lib/db/rows";
import { countOf } from "@/lib/db/store";
import { NOBODY } from "@/lib/policy/actor";
import type { Timing } from "@/lib/schedule";
import { checkKindOf } from "./check";
import { refusalOfJob } from "./job";
import type { Saving } from "./save";

export async function refuseBeyondRights(
  { tables, configuration, now }: Saving,
  job: Job,
  timing: Timing,
  stored: Job | null,
): Promise<void> {
  const refusal = refusalOfJob({ ...job, checkKind: checkKindOf(job), timing }, configuration, now);
  if (refusal) throw new Problem("forbidden", refusal.message, refusal.field);

  if (job.ownerId === NOBODY || job.ownerId === stored?.ownerId) return;
  // Requests that arrive together must not each see room for one more.
  await lockNamed(tables.sql, `jobs of ${job.ownerId}`);
  const most = configuration.settings.jobsPerAccount;
  if ((await countOf(tables.prisma.Job.where({ ownerId: job.ownerId }))) >= most) {
    throw new Problem(
      "limit-reached",
      `An account has at most ${most} personal jobs. Remove one, or ask an admin to raise jobsPerAccount.`,
    );
  }
}

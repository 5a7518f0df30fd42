import { removeAuditBefore } from "@/lib/audit/audit.sql";
import { forgetOldInbound } from "@/lib/bots/inbox.sql";
import { removeEndedRates } from "@/lib/db/rates.sql";
import { removeOldDryRuns } from "@/lib/dry-runs/dry-runs.sql";
import { pruneHistory } from "@/lib/runs/prune.sql";
import { DAY, HOUR } from "@/lib/schedule/units";
import type { TickContext } from "@/lib/scheduler/tick";
import type { Settings } from "@/lib/settings/definitions";
import { endBudgetStreaks } from "@/lib/usage/alerts.sql";

/** Removes what has outlived its use: once an hour, and as soon as the retention changes. */
export class Pruner {
  private last = { at: -Infinity, retention: "" };

  constructor(private readonly worker: TickContext) {}

  async pruneIfDue({ retentionDays, retentionRuns }: Settings): Promise<void> {
    const retention = `${retentionDays} ${retentionRuns}`;
    if (retention === this.last.retention && performance.now() - this.last.at < HOUR) return;
    await this.prune();
    this.last = { at: performance.now(), retention };
  }

  private async prune(): Promise<void> {
    const { database, configuration, clock } = this.worker;
    // Read afresh: nothing is ever deleted by a setting that has since been raised, or by a default.
    const { settings } = await configuration.current(database.sql);
    await pruneHistory(database, settings, clock.now());
    await removeAuditBefore(database.sql, clock.now() - settings.auditDays * DAY);
    await removeEndedRates(database.sql);
    await removeOldDryRuns(database.sql);
    await database.transaction((sql) => endBudgetStreaks(sql, { zone: settings.timezone }, clock.now()));
    await forgetOldInbound(database.sql);
  }
}

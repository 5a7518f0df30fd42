import { setTimeout as sleep } from "node:timers/promises";
import { removeAuditBefore } from "@/lib/audit/audit.sql";
import { forgetOldInbound } from "@/lib/bots/inbox.sql";
import { removeEndedRates } from "@/lib/db/rates.sql";
import { removeOldDryRuns } from "@/lib/dry-runs/dry-runs.sql";
import { tellAlerts } from "@/lib/delivery/tell-alerts";
import { loadModelCode } from "@/lib/runs/act";
import { cancelledAmong } from "@/lib/runs/cancel.sql";
import { probeHeldProviders } from "@/lib/runs/credit";
import type { Executor } from "@/lib/runs/executor";
import { pruneHistory } from "@/lib/runs/prune.sql";
import { stopForCancel } from "@/lib/runs/stop";
import { pingMonitor } from "@/lib/scheduler/ping";
import { releaseHeld } from "@/lib/scheduler/release-held";
import { callAwaited, expireOverdue, forfeitLapsed, rescue, sweep } from "@/lib/scheduler/rescue";
import type { TickContext } from "@/lib/scheduler/tick";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import { endBudgetStreaks } from "@/lib/usage/alerts.sql";
import { LEASE_MS, type Pulse } from "@/lib/workers/workers.sql";
import type { Ticker } from "./ticker";

const PRUNE_EVERY_MS = 3_600_000;

// The alerts of one outage gather meanwhile, and go out as one message.
const BETWEEN_ALERTS_MS = 2_000;

/** The chores that follow a heartbeat. None of them delays the next one, or another chore. */
export class Upkeep {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private known = { revision: "", settings: DEFAULT_SETTINGS };
  private sweptAt = -Infinity;
  private pruned = { at: -Infinity, retention: "" };

  constructor(
    private readonly worker: TickContext,
    private readonly executor: Executor,
    private readonly ticker: Ticker,
    private readonly publicUrl: string,
  ) {}

  afterBeat(pulse: Pulse, steadyMs: number): void {
    const { revision, someoneIsSilent, busy } = pulse;
    // After an outage everyone looks dead, so each is given a whole lease to show otherwise.
    // It is a chore apart, since a sweep can be waiting for a lock that a frozen worker holds.
    if (someoneIsSilent && steadyMs >= LEASE_MS) this.run("rescue", () => rescue(this.worker, LEASE_MS));
    if (revision !== this.known.revision) this.run("revise", () => this.revise(revision));
    if (pulse.approvalIsOverdue) this.run("expire", () => expireOverdue(this.worker));
    // After an outage, a living holder is first given the time to renew.
    if (pulse.reservationHasLapsed && steadyMs >= LEASE_MS)
      this.run("forfeit", () => forfeitLapsed(this.worker));
    this.run("cancel", () => this.stopCancelled());
    const { signal } = this.stopping;
    if (pulse.alertsDue) this.run("alerts", () => this.tell(signal));
    if (pulse.pingDue && !signal.aborted) this.run("ping", () => pingMonitor(this.worker, signal));
    if (pulse.probeDue && !signal.aborted) this.run("probe", () => probeHeldProviders(this.worker, signal));

    // Notices sent while the connection was down are lost, so a sweep follows every gap.
    if (steadyMs === 0 || performance.now() - this.sweptAt >= this.known.settings.tickSeconds * 1000) {
      this.ticker.expect(0);
      this.run("sweep", () => this.sweep(busy));
    } else if (busy) this.run("call", () => callAwaited(this.worker));
  }

  /** Makes the next heartbeat's chores include a sweep. */
  sweepSoon(): void {
    this.sweptAt = -Infinity;
  }

  /** Ends the chores that wait on the outside world. */
  stop(): void {
    this.stopping.abort();
  }

  async idle(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay.values());
  }

  private async revise(revision: string): Promise<void> {
    const { settings, providers } = await this.worker.configuration.current(this.worker.database.sql);
    await Promise.all([releaseHeld(this.worker), loadModelCode(providers)]);
    this.known = { revision, settings };
    this.run("prune", () => this.prune());
  }

  private async sweep(busy: boolean): Promise<void> {
    const beganAt = performance.now();
    if (busy) await sweep(this.worker);
    await releaseHeld(this.worker);
    this.sweptAt = beganAt;
    this.run("prune", () => this.prune());
  }

  private async tell(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && (await tellAlerts(this.worker, this.publicUrl)))
      await sleep(BETWEEN_ALERTS_MS, undefined, { signal }).catch(() => undefined);
  }

  /** For the cancel whose notice was lost. */
  private async stopCancelled(): Promise<void> {
    const cancelled = await cancelledAmong(this.worker.database.sql, this.executor.actingRunIds());
    for (const runId of cancelled) this.executor.stop(runId, stopForCancel());
  }

  private async prune(): Promise<void> {
    const retention = `${this.known.settings.retentionDays} ${this.known.settings.retentionRuns}`;
    if (retention === this.pruned.retention && performance.now() - this.pruned.at < PRUNE_EVERY_MS) return;
    // Read afresh: nothing is ever deleted by a setting that has since been raised, or by a default.
    const { settings } = await this.worker.configuration.current(this.worker.database.sql);
    await pruneHistory(this.worker.database, settings, this.worker.clock.now());
    await removeAuditBefore(
      this.worker.database.sql,
      this.worker.clock.now() - settings.auditDays * 86_400_000,
    );
    await removeEndedRates(this.worker.database.sql);
    await removeOldDryRuns(this.worker.database.sql);
    await this.worker.database.transaction((sql) =>
      endBudgetStreaks(sql, { zone: settings.timezone }, this.worker.clock.now()),
    );
    await forgetOldInbound(this.worker.database.sql);
    this.pruned = { at: performance.now(), retention };
  }

  private run(chore: string, work: () => Promise<void>): void {
    if (this.underWay.has(chore)) return;
    const done = work()
      .catch((error: unknown) =>
        this.worker.log.warn({ err: error, chore }, "A chore failed, and is tried again."),
      )
      .finally(() => this.underWay.delete(chore));
    this.underWay.set(chore, done);
  }
}

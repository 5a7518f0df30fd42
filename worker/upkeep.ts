import { setTimeout as sleep } from "node:timers/promises";
import { tellAlerts } from "@/lib/delivery/tell-alerts";
import { loadModelCode } from "@/lib/runs/act";
import { cancelledAmong } from "@/lib/runs/cancel.sql";
import { probeHeldProviders } from "@/lib/runs/credit";
import type { Executor } from "@/lib/runs/executor";
import { stopForCancel } from "@/lib/runs/stop";
import { pingMonitor } from "@/lib/scheduler/ping";
import { releaseHeld } from "@/lib/scheduler/release-held";
import { callAwaited, expireOverdue, forfeitLapsed, rescue, sweep } from "@/lib/scheduler/rescue";
import type { TickContext } from "@/lib/scheduler/tick";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import { LEASE_MS, type Pulse } from "@/lib/workers/workers.sql";
import { Pruner } from "./pruner";
import type { Ticker } from "./ticker";

// The alerts of one outage gather meanwhile, and go out as one message.
const BETWEEN_ALERTS_MS = 2_000;

/** The chores that follow a heartbeat. None of them delays the next one, or another chore. */
export class Upkeep {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private known = { revision: "", settings: DEFAULT_SETTINGS };
  private sweptAt = -Infinity;
  private readonly pruner: Pruner;

  constructor(
    private readonly worker: TickContext,
    private readonly executor: Executor,
    private readonly ticker: Ticker,
    private readonly publicUrl: string,
  ) {
    this.pruner = new Pruner(worker);
  }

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
    this.run("prune", () => this.pruner.pruneIfDue(this.known.settings));
  }

  private async sweep(busy: boolean): Promise<void> {
    const beganAt = performance.now();
    if (busy) await sweep(this.worker);
    await releaseHeld(this.worker);
    this.sweptAt = beganAt;
    this.run("prune", () => this.pruner.pruneIfDue(this.known.settings));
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

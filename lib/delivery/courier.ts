import { setMaxListeners } from "node:events";
import { Bell } from "@/lib/base/bell";
import { newId } from "@/lib/base/ids";
import { kindOf, type Channel } from "@/lib/channels/channel";
import type { Configuration } from "@/lib/configuration/configuration";
import { underLease } from "@/lib/workers/under-lease";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { stateAfterSend, type Attempt } from "./after-send";
import { claimDeliveries, type ClaimedDelivery, type SentDelivery } from "./claim.sql";
import { deliver, type Shift } from "./deliver";
import { wakeChannels } from "./outbox.sql";
import { parkAllWaiting } from "./park.sql";
import { lockChannel, settleSends, tendFailures } from "./round";

/**
 * Empties the outbox, a channel to a task. Each round is one transaction that stores how the finished sends
 * went and claims the next, so a delivery is marked as being sent before it is, and as sent only after.
 */
export class Courier {
  private readonly serving = new Map<string, Bell>();
  private readonly halt = new AbortController();
  private readonly draining = new AbortController();
  private readonly shift: Shift;

  constructor(private readonly worker: WorkerContext) {
    setMaxListeners(0, this.halt.signal, this.draining.signal);
    this.shift = { worker, draining: this.draining.signal, halted: this.halt.signal };
  }

  async serve(channelId: string): Promise<void> {
    const served = this.serving.get(channelId);
    if (served) return served.ring();

    const bell = new Bell();
    const finished: SentDelivery[] = [];
    let unrecorded = 0;
    this.serving.set(channelId, bell);
    try {
      for (;;) {
        const sends = finished.splice(0);
        const { claimed, channel, configuration } = await this.round(channelId, sends);
        unrecorded += claimed.length - sends.length;
        for (const delivery of claimed) {
          void this.send(channel as Channel, configuration, delivery).then((sent) => {
            finished.push(sent);
            bell.ring();
          });
        }
        if (unrecorded === 0 && !bell.isRung) return;
        await bell.wait();
      }
    } finally {
      this.serving.delete(channelId);
    }
  }

  /** Lets the parts under way finish, and leaves the rest to another worker or the next start. */
  drain(): void {
    this.draining.abort();
  }

  abort(): void {
    this.halt.abort();
  }

  private round(
    channelId: string,
    sends: SentDelivery[],
  ): Promise<{ claimed: ClaimedDelivery[]; channel: Channel | undefined; configuration: Configuration }> {
    const { clock, workerId } = this.worker;
    const holder = { workerId, claim: newId() };
    const draining = this.draining.signal.aborted;
    return underLease(this.worker, async (sql) => {
      const [, configuration] = await Promise.all([
        lockChannel(sql, channelId),
        this.worker.configuration.current(sql),
      ]);
      const channel = configuration.channels.get(channelId);
      const now = clock.now();
      await settleSends(sql, channelId, channel, sends, now);

      let claimed: ClaimedDelivery[] = [];
      if (!channel) await parkAllWaiting(sql, channelId, now);
      else if (draining) await wakeChannels(sql, [channelId]);
      else {
        const kind = kindOf(channel);
        const limits = { id: channelId, parallelSends: kind.parallelSends, oneToAChat: "paces" in kind };
        claimed = await claimDeliveries(sql, limits, holder, now);
        const mayHaveFailures = claimed.length === 0 || sends.some(({ status }) => status === "pending");
        const retryAt = mayHaveFailures && (await tendFailures(sql, channel, now));
        if (retryAt) this.worker.wakeAt("deliver", retryAt.getTime());
      }
      return { claimed, channel, configuration };
    });
  }

  private async send(
    channel: Channel,
    configuration: Configuration,
    delivery: ClaimedDelivery,
  ): Promise<SentDelivery> {
    const { id, claim, runId, ownerId, to, partsSent } = delivery;
    const attempt = await deliver(this.shift, channel, configuration, delivery).catch(
      (error: unknown): Attempt => {
        this.worker.log.error({ err: error, deliveryId: id }, "A delivery broke off");
        return {
          outcome: { kind: "unknown", error: "Belfry failed while sending it. Its log says why." },
          partsSent,
        };
      },
    );
    return { id, claim, runId, ownerId, to, ...stateAfterSend(delivery, attempt, this.worker.clock.now()) };
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { brokeOff } from "@/lib/agent/failure";
import type { GuardedCall } from "@/lib/agent/loop";
import { recordOf, type Step, type Usage } from "@/lib/agent/record";
import { newId } from "@/lib/base/ids";
import type { Configuration } from "@/lib/configuration/configuration";
import { costOf, type ChosenModel } from "@/lib/models/provider";
import { allowanceFor, sumOf, type Allowance, type Amount, type PlannedCall } from "./allowance";
import { unpricedUnder, type Cap, type Refusal } from "./caps";
import type { Ledger } from "./ledger";
import { likelyTokens, plannedCall } from "./planned-call";
import type { Payer, UsageEntry } from "./record.sql";

const NEXT_LOOK_MS = 150;

export interface Spender {
  payer: Payer;
  /** At least one. */
  caps: Cap[];
  configuration: Configuration;
  /** By the earlier stages of its run. */
  used?: Amount;
  /** It has not acted, so it can wait in the queue for its first call, and hold no worker. */
  mayQueue?: boolean;
  signal: AbortSignal;
}

/** Keeps the model calls of one stage or answer within their caps, and records the usage of each. */
export class BudgetGuard {
  /** Why a call was not made. */
  stop: Refusal | { kind: "wait" } | null = null;
  calls = 0;
  /** What its own calls were recorded as, estimates included. */
  readonly recorded: Usage & { cost: number | null } = { inputTokens: 0, outputTokens: 0, cost: 0 };
  private knownInput = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly spender: Spender,
  ) {}

  /** By its run or answer so far. */
  private get used(): Amount {
    const { inputTokens, outputTokens, cost } = this.recorded;
    return sumOf(this.spender.used ?? null, { tokens: inputTokens + outputTokens, cost: cost ?? 0 });
  }

  /** The model's step, or why it was not asked. */
  async call(model: ChosenModel, { bytes, make }: GuardedCall): Promise<Step | string> {
    const { configuration, signal } = this.spender;
    const id = newId();
    const call = plannedCall(bytes, this.knownInput, model, configuration);
    const assumed = (outputTokens: number): UsageEntry =>
      this.entry(model, { inputTokens: call.likelyInput, outputTokens });
    const allowance = await this.reserve(id, model, call, assumed);
    if (allowance.kind !== "granted") {
      this.stop = allowance;
      return allowance.kind === "refused"
        ? allowance.message
        : "It waits for other calls under the same budget.";
    }

    let entry: UsageEntry | null = null;
    const wasStopped = signal.aborted;
    try {
      this.calls++;
      const step = await make(allowance.longestReply);
      const { usage, answeredBy } = recordOf([step]);
      this.knownInput = usage.inputTokens;
      const replyBytes = (): number => Buffer.byteLength(JSON.stringify(step.content));
      entry =
        usage.inputTokens + usage.outputTokens > 0
          ? this.entry(model, usage, answeredBy)
          : assumed(likelyTokens(replyBytes()));
      return step;
    } catch (error) {
      // The provider may have gone on to the end, and charged for it.
      if ((signal.aborted && !wasStopped) || brokeOff(error)) entry = assumed(allowance.longestReply);
      throw error;
    } finally {
      if (entry) this.note(entry);
      await this.ledger.settle({ id, entry, zone: configuration.settings.timezone });
    }
  }

  private note({ inputTokens, outputTokens, cost }: UsageEntry): void {
    const { recorded } = this;
    recorded.inputTokens += inputTokens;
    recorded.outputTokens += outputTokens;
    recorded.cost = cost === null || recorded.cost === null ? null : recorded.cost + cost;
  }

  private async reserve(
    id: string,
    model: ChosenModel,
    planned: PlannedCall,
    assumed: (longestReply: number) => UsageEntry,
  ): Promise<Allowance> {
    const { caps, configuration, mayQueue, signal } = this.spender;
    const unpriced = unpricedUnder(caps, model);
    if (unpriced) return unpriced;
    const ofRun = caps
      .filter(({ of }) => of === "run")
      .map((cap) => ({ cap, used: this.used, reserved: null }));
    const inRun = allowanceFor(planned, ofRun);
    if (inRun.kind !== "granted") return inRun;

    const call = { ...planned, longestReply: inRun.longestReply };
    const request = {
      id,
      call,
      caps: caps.filter(({ of }) => of !== "run"),
      zone: configuration.settings.timezone,
      assumed,
    };
    for (;;) {
      const allowance = await this.ledger.reserve(request);
      if (allowance.kind !== "wait" || (mayQueue && this.calls === 0)) return allowance;
      await sleep(NEXT_LOOK_MS, undefined, { signal });
    }
  }

  /** With no `answeredBy` the counts are Belfry's own, and the model's name says so. */
  private entry(model: ChosenModel, usage: Usage, answeredBy?: string | null): UsageEntry {
    return {
      ...this.spender.payer,
      ...usage,
      model: `${model.provider.name}/${answeredBy ?? `${model.modelId} (estimated)`}`,
      runs: this.used.tokens === 0 ? 1 : 0,
      cost: costOf(model, usage),
    };
  }
}

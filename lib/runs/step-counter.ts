import { recordOf, type Step, type Usage } from "@/lib/agent/record";
import { costOf, type ChosenModel } from "@/lib/models/provider";
import { cleaned } from "@/lib/secrets/mask";
import type { Means } from "./act";
import { payerOfRun } from "./budget";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";

/**
 * Records what a stage under no cap has used each time that it goes on to call tools, so that a worker that dies
 * takes at most one call's usage with it. The last call is left to the finish, so a run of one costs no write.
 */
export class StepCounter {
  private readonly counted: Usage = { inputTokens: 0, outputTokens: 0 };

  constructor(
    private readonly run: StartedRun,
    private readonly model: ChosenModel,
    private readonly store: Means["storeStepUsage"],
  ) {}

  async count(step: Step): Promise<void> {
    const { run, model, counted } = this;
    const { usage, answeredBy } = recordOf([step]);
    if (usage.inputTokens + usage.outputTokens === 0) return;
    const tokensBefore = run.usedTokens + counted.inputTokens + counted.outputTokens;
    await this.store({
      ...payerOfRun(run),
      ...usage,
      runId: run.id,
      claim: run.claim,
      tokensBefore,
      runs: tokensBefore === 0 ? 1 : 0,
      model: cleaned(`${model.provider.name}/${answeredBy ?? model.modelId}`, run.configuration),
      cost: costOf(model, usage),
    });
    counted.inputTokens += usage.inputTokens;
    counted.outputTokens += usage.outputTokens;
  }

  /** The outcome, with only the usage that is still to be recorded. */
  rest(outcome: Outcome): Outcome {
    const { inputTokens, outputTokens } = this.counted;
    if (inputTokens + outputTokens === 0) return outcome;
    const usage = {
      inputTokens: (outcome.inputTokens ?? 0) - inputTokens,
      outputTokens: (outcome.outputTokens ?? 0) - outputTokens,
    };
    return { ...outcome, ...usage, cost: costOf(this.model, usage), runIsCounted: true };
  }
}

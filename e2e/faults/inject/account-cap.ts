import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import type { CapReading } from "../evidence";
import { isCapped } from "../stage/job-mix";
import type { Stage } from "../stage/stage";
import { until } from "../until";

// A round has time for more, so each round reaches the cap, and does so with calls under way.
const CALLS_A_JOB_AND_ROUND = 2.5;

/** The cap on the owner's account, which all the capped jobs share. */
export class AccountCap {
  readonly readings: CapReading[] = [];
  private readonly step: number;
  private cap = 0;

  constructor(
    private readonly stage: Stage,
    jobs: { name: string }[],
  ) {
    const calls = jobs.filter(({ name }) => isCapped(name)).length * CALLS_A_JOB_AND_ROUND;
    this.step = Math.round(calls * DEFAULT_SETTINGS.longestReplyTokens);
  }

  /** Makes room for another round. */
  async raise(): Promise<void> {
    const { api } = this.stage;
    this.read();
    const budget = { tokensPerMonth: (this.cap += this.step) };
    await until("a higher cap", async () =>
      api.patch(`/users/${(await api.get<{ id: string }>("/me")).id}`, { budget }),
    );
  }

  read(): void {
    const answered = this.stage.model.log.filter(
      ({ jobName, answer }) => isCapped(jobName) && answer === "result",
    );
    this.readings.push({ cap: this.cap, served: answered.reduce((sum, { tokens }) => sum + tokens, 0) });
  }
}

import type { Api } from "@/e2e/support/api";
import type { Edition, JobStory } from "../evidence";
import type { JobBody } from "../stage/job-mix";
import { until } from "../until";

interface JobAnswer extends Omit<Edition, "at"> {
  id: string;
  name: string;
  notifyChannelId: string | null;
  nextRunAt: string | null;
  webhookUrl?: string;
  revision: number;
  updatedAt: string;
}

/** One job, changed over REST by someone who notes what they did and asks again when an answer is lost. */
export class OwnedJob {
  readonly story: JobStory;
  readonly webhookUrl: string | undefined;

  private constructor(
    private readonly api: Api,
    private latest: JobAnswer,
    leaderId: string | undefined,
  ) {
    const { id, name, notifyChannelId } = latest;
    this.webhookUrl = latest.webhookUrl;
    this.story = {
      id,
      name,
      leaderId,
      routed: notifyChannelId !== null,
      editions: [editionOf(latest)],
      manualRuns: [],
    };
  }

  static async create(api: Api, body: JobBody): Promise<OwnedJob> {
    return new OwnedJob(api, await api.post<JobAnswer>("/jobs", body), body.after);
  }

  get edition(): Edition {
    return editionOf(this.latest);
  }

  /** Its first slot from `now` on, if it is an active interval job. */
  slotFrom(now: number): number | null {
    const stepMs = Number(/^every (\d+)s$/.exec(this.latest.schedule ?? "")?.[1]) * 1000;
    if (!this.latest.nextRunAt || !stepMs) return null;
    const known = Date.parse(this.latest.nextRunAt);
    return known + Math.max(0, Math.ceil((now - known) / stepMs)) * stepMs;
  }

  /** The revision makes a repeat harmless: a conflict means that an earlier try went through. */
  async change(fields: Partial<Omit<Edition, "at">>): Promise<void> {
    const { id, revision } = this.latest;
    this.latest = await until(`a change of ${this.story.name}`, async () => {
      const answer = await this.api.request("PATCH", `/jobs/${id}`, { ...fields, revision });
      const text = await answer.text();
      if (answer.status === 409) return this.api.get<JobAnswer>(`/jobs/${id}`);
      if (!answer.ok) throw new Error(text);
      return JSON.parse(text) as JobAnswer;
    });
    this.story.editions.push(this.edition);
  }

  async remove(): Promise<void> {
    const after = Date.now();
    await until(`the removal of ${this.story.name}`, async () =>
      [204, 404].includes((await this.api.request("DELETE", `/jobs/${this.story.id}`)).status),
    );
    this.story.removed = { after, before: Date.now() };
  }

  /** Null if it was refused, or its answer was lost. */
  async runNow(): Promise<string | null> {
    const run = await this.api.post<{ id: string }>(`/jobs/${this.story.id}/run`).catch(() => null);
    if (run) this.story.manualRuns.push(run.id);
    return run?.id ?? null;
  }

  async runAndCancel(): Promise<void> {
    const runId = await this.runNow();
    // The run may finish first.
    if (runId) await this.api.post(`/runs/${runId}/cancel`).catch(() => undefined);
  }
}

function editionOf({ updatedAt, schedule, enabled, message }: JobAnswer): Edition {
  return { at: Date.parse(updatedAt), schedule, enabled, message };
}

import type { TranscriptEntry } from "@/lib/agent/transcript";
import { newId } from "@/lib/base/ids";
import type { Job } from "@/lib/db/rows";
import { timingOf } from "@/lib/jobs/job";
import type { Ending } from "@/lib/runs/ending";
import { firstSlot, slotAfter } from "@/lib/schedule";
import { markedAsSample, SAMPLE_MODEL, type Episode, type Sample } from "./sample";

const DAY_MS = 86_400_000;

/** No past run ends later than this after its slot. */
const LONGEST_MS = 10_000;

export interface PastRun extends Ending {
  job: Job;
  finishedAt: number;
  checkOutput?: string;
  transcript?: TranscriptEntry[];
  usage?: { model: string; inputTokens: number; outputTokens: number; cost: number };
}

/** Oldest first. */
export function pastRunsOf(samples: Sample[], jobs: Job[], zone: string): PastRun[] {
  const runs = jobs.flatMap((job) => {
    const past = samples.find((sample) => sample.job.name === job.name)?.past;
    if (!past) return [];
    const slots = slotsBefore(job, past.days, zone).reverse();
    return slots.map((slot, ago) => pastRun(job, slot, past.episode(ago)));
  });
  return runs.sort((a, b) => a.slot - b.slot);
}

function slotsBefore(job: Job, days: number, zone: string): number[] {
  const timing = timingOf(job, zone);
  const now = job.createdAt.getTime();
  const slots: number[] = [];
  let slot = firstSlot(timing, now - days * DAY_MS);
  for (; slot !== null && slot < now - LONGEST_MS; slot = slotAfter(timing, slot)) slots.push(slot);
  return slots;
}

function pastRun(job: Job, slot: number, { status = "succeeded", calls = [], ...episode }: Episode): PastRun {
  const asksModel = job.prompt !== null && status !== "skipped";
  const spread = Math.random();
  const run: PastRun = {
    ...{ ...episode, id: newId(slot), job, slot, status },
    output: episode.output && markedAsSample(episode.output),
    error: episode.error && markedAsSample(episode.error),
    finishedAt: slot + Math.round(asksModel ? 2_000 + spread * 6_000 : 40 + spread * 200),
  };
  if (!asksModel) return run;
  const reply: TranscriptEntry[] = run.output ? [{ type: "text", text: run.output }] : [];
  const transcript: TranscriptEntry[] = [{ type: "prompt", text: job.prompt ?? "" }, ...calls, ...reply];
  return { ...run, transcript, usage: usageOf(1 + calls.length + spread) };
}

export function usageOf(steps: number): NonNullable<PastRun["usage"]> {
  const inputTokens = Math.round(steps * 1_800);
  const outputTokens = Math.round(steps * 140);
  return {
    model: SAMPLE_MODEL,
    inputTokens,
    outputTokens,
    cost: (inputTokens * 3 + outputTokens * 15) / 1e6,
  };
}

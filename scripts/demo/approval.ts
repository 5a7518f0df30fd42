import { startProgress } from "@/lib/agent/progress";
import { openApproval } from "@/lib/approvals/approvals.sql";
import { requestFor } from "@/lib/approvals/request";
import { newId } from "@/lib/base/ids";
import type { Job } from "@/lib/db/rows";
import type { Tables } from "@/lib/db/store";
import type { Resumption } from "@/lib/runs/run";
import type { Settings } from "@/lib/settings/definitions";
import { exposureTo } from "@/lib/tools/exposure";
import { rowOf } from "./history";
import { ASKING_JOB } from "./model-jobs";
import { call, markedAsSample, sampleNamed } from "./sample";
import type { Stage } from "./stage";

/** A run that waits as a real one does. Once the demo has a provider, an answer carries it on to its end. */
export async function askForApproval(
  { prisma, sql }: Tables,
  { site }: Stage,
  jobs: Job[],
  settings: Settings,
): Promise<void> {
  const job = sampleNamed(jobs, ASKING_JOB);
  const prompt = job.prompt ?? "";
  const tool = "HttpRequest";
  const input = { url: `${site}/status`, method: "POST", body: markedAsSample("The sign-up form is done.") };
  const summary = `POST ${input.url}`;
  const reason = "A request other than GET may change something.";
  const request = requestFor({ tool, input: JSON.stringify(input), summary, reason });

  const progress = startProgress("Carry out the task, and say briefly how it went.", [
    { role: "user", content: prompt },
    { role: "assistant", content: [{ type: "tool-call", toolCallId: "call_1", toolName: tool, input }] },
  ]);
  progress.steps.push([{ id: "call_1", name: tool, input }]);
  progress.transcript.push({ type: "prompt", text: prompt });
  const exposure = exposureTo({ trusted: prompt, read: "", readOutside: false });
  const resumption: Resumption = { progress, runner: { exposure, denied: [], asked: request } };

  const slot = Date.now();
  const id = newId(slot);
  const waiting = { ...call(tool, input, "", summary), state: "waiting", approvalId: request.id } as const;
  const transcript = [...progress.transcript, waiting];
  await prisma.Run.create({
    ...rowOf({ id, job, slot, finishedAt: slot, status: "waiting", transcript }),
    ...{ trigger: "manual", finishedAt: null, resumption: JSON.stringify(resumption) },
  });
  await openApproval(
    sql,
    request,
    { ownerId: job.ownerId, askedBy: job.name, run: { id, jobId: job.id } },
    settings,
  );
}

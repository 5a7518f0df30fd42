import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { Problem } from "@/lib/base/problem";
import { counted, excerpt } from "@/lib/base/text";
import type { Saving } from "@/lib/jobs/save";
import { rehearse, withSaving } from "../jobs/with-saving";
import { operation, type CallContext } from "../operation";
import { refusalFor, validated } from "../refusal";
import { Applier } from "./applier";
import { definition, withoutBlanks, type Definition } from "./definition";
import { Matcher } from "./match";
import { appliedView, type Applied } from "./view";

const MOST_TOLD = 20;

const input = z.strictObject({
  jobs: z
    .array(z.unknown())
    .max(LIMITS.importJobs, `A file has at most ${LIMITS.importJobs.toLocaleString("en")} jobs.`)
    .describe("As GET /job-definitions gives them. A field that is left out takes its default."),
});

const output = z.object({ jobs: z.array(appliedView) });

/** All or nothing. A refusal names every job at fault, so that one pass over the file mends it. */
async function applyAll(saving: Saving, context: CallContext, jobs: unknown[]): Promise<Applied[]> {
  const faults: Problem[] = [];
  function record(index: number, error: unknown): void {
    const refusal = refusalFor(error);
    if (!refusal) throw error;
    const { name } = (jobs[index] ?? {}) as { name?: unknown };
    const which = `Job ${index + 1}${typeof name === "string" ? `, “${excerpt(name, 60)}”` : ""}`;
    faults.push(
      new Problem(
        refusal.code,
        `${which}: ${refusal.message}`,
        ["jobs", index, refusal.field ?? []].flat().join("."),
      ),
    );
  }

  const definitions = new Map<number, Definition>();
  for (const [index, job] of jobs.entries()) {
    try {
      definitions.set(index, validated(definition, withoutBlanks(job)));
    } catch (error) {
      record(index, error);
    }
  }
  const applier = new Applier(saving, context, await Matcher.open(saving, [...definitions.values()]));
  const applied: Applied[] = [];
  let edits = 0;
  for (const [index, given] of definitions) {
    if (faults.length > MOST_TOLD) break;
    const result = await applier.apply(given).catch((error: unknown) => record(index, error));
    if (result) applied.push(result);
    // Each edit keeps its locks until the end, so many would hold up their jobs' slots and fill the lock table.
    if (result?.outcome === "changed" && ++edits > LIMITS.appliedEdits) {
      const most = LIMITS.appliedEdits.toLocaleString("en");
      throw new Problem(
        "limit-reached",
        `One apply changes at most ${most} stored jobs, so nothing was changed. Apply the file in parts.`,
      );
    }
  }
  refuse(faults);
  await applier.finish();
  return applied;
}

function refuse(faults: Problem[]): void {
  const [first] = faults;
  if (!first) return;
  const many = faults.length > MOST_TOLD ? `More than ${MOST_TOLD} jobs` : counted(faults.length, "job");
  const lines = faults.slice(0, MOST_TOLD).map(({ message }) => message);
  throw new Problem(
    first.code,
    [`${many} cannot be applied, so nothing was changed.`, ...lines].join("\n"),
    first.field,
  );
}

export const planDefinitions = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/job-definitions/plan",
  summary: "What applying these definitions would change",
})
  .input(input)
  .output(output)
  .handler(async ({ context, input }) => {
    const applied = await rehearse(context, (saving) => applyAll(saving, context, input.jobs));
    return {
      jobs: applied.map(({ webhookUrl: _url, ...job }) => ({
        ...job,
        jobId: job.outcome === "new" ? null : job.jobId,
      })),
    };
  });

export const applyDefinitions = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/job-definitions",
  summary: "Create and change jobs until they match these definitions; other jobs are let be",
})
  .input(input)
  .output(output)
  .handler(async ({ context, input }) => ({
    jobs: await withSaving(context, (saving) => applyAll(saving, context, input.jobs)),
  }));

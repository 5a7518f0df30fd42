import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { Problem } from "@/lib/base/problem";
import { editMemory, readMemory } from "@/lib/jobs/memory.sql";
import { demandControlOfJob } from "@/lib/policy/rights";
import { atMost, id } from "../fields";
import { withJob } from "../jobs/with-job";
import { operation } from "../operation";
import { memoryView } from "./get";

export const setMemory = operation("schedule", {
  method: "PUT",
  changes: "job",
  path: "/jobs/{id}/memory",
  summary: "Replace a job's note; empty text clears it",
})
  .input(z.object({ id, text: atMost("A job's memory", LIMITS.memoryChars), revision: z.int32().optional() }))
  .output(memoryView)
  .handler(({ context, input }) =>
    withJob(context, input.id, async ({ tables: { sql }, configuration, actor }, job) => {
      demandControlOfJob(actor, job);
      if (
        !(await editMemory(sql, job.id, {
          ...input,
          text: configuration.seenBy(job.ownerId).mask(input.text.trim()),
        }))
      )
        throw new Problem("conflict", "The memory was changed after you opened it.", "revision");
      return readMemory(sql, job.id);
    }),
  );

import { z } from "zod";
import { findJob } from "@/lib/jobs/find";
import { readMemory } from "@/lib/jobs/memory.sql";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { byId } from "../fields";
import { operation } from "../operation";

export const memoryView = z.object({
  text: z.string(),
  fromOutside: z.boolean().describe("A run wrote it after reading outside content."),
  revision: z.number().describe("Send it with an edit to be told if a run wrote first."),
  updatedAt: z.date().nullable(),
  runId: z.string().nullable().describe("The run that wrote it; null after an edit."),
  unkept: z
    .object({ runId: z.string(), text: z.string() })
    .nullable()
    .describe("What a run wrote that was not kept, because the run did not succeed or an edit came first."),
});

export const getMemory = operation("schedule", {
  method: "GET",
  path: "/jobs/{id}/memory",
  summary: "The note that a job's runs keep",
})
  .input(byId)
  .output(memoryView)
  .handler(async ({ context: { store, actor }, input }) => {
    const job = await findJob(store, input.id, ownersVisibleTo(actor));
    return readMemory(store.sql, job.id);
  });

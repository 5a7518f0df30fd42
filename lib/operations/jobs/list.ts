import { z } from "zod";
import { JOB_SORTS, JOB_STATUSES } from "@/lib/jobs/definitions";
import { searchJobs } from "@/lib/jobs/search.sql";
import { ownersVisibleTo, scopeOf, SCOPES } from "@/lib/policy/actor";
import { id } from "../fields";
import { operation } from "../operation";
import { instantKey, pageInput, pageOf, positionOf, toPage } from "../paging";
import { jobView, viewJobs } from "./view";

export const listJobs = operation("schedule", { method: "GET", path: "/jobs", summary: "List jobs" })
  .input(
    z.object({
      ...pageInput,
      q: z.string().trim().max(200).optional().describe("Text to find in a name, prompt or message."),
      name: z.string().trim().max(200).optional().describe("Only the jobs with this name, in any case."),
      jobId: id.optional().describe("Only this job, if it still exists."),
      follows: id.optional().describe("Only the jobs that run after this one."),
      status: z.enum(JOB_STATUSES).optional(),
      scope: z.enum(SCOPES).optional(),
      sort: z.enum(JOB_SORTS).default("newest"),
    }),
  )
  .output(pageOf(jobView))
  .handler(async ({ context, input }) => {
    const position = positionOf(input.cursor);
    const after =
      position?.key && input.sort === "next" ? { ...position, key: instantKey(position) } : position;
    const ownerIds = ownersVisibleTo(context.actor).filter(
      (ownerId) => !input.scope || scopeOf(ownerId) === input.scope,
    );
    const rows = await searchJobs(context.store.sql, { ...input, ownerIds, after, limit: input.limit + 1 });
    const { items, nextCursor } = toPage(rows, input.limit, (job) =>
      input.sort === "name" ? job.name : (job.nextRunAt?.toISOString() ?? null),
    );
    return { items: await viewJobs(context, items), nextCursor };
  });

import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/client";
import type { Job } from "./job";

// As many as an account can have. Any other job is reached from its own page.
const JOBS_OFFERED = 200;

/** Jobs to choose from, by id. */
export function useJobNames(scope?: Job["scope"]): Record<string, string> {
  const jobs = useQuery(api.jobs.list.queryOptions({ input: { sort: "name", limit: JOBS_OFFERED, scope } }));
  return Object.fromEntries(jobs.data?.items.map((job) => [job.id, job.name]) ?? []);
}

import { skipToken, useQuery } from "@tanstack/react-query";
import { api, client } from "@/components/api/client";
import type { Source } from "@/components/api/use-search";
import { JOB_STATUS_WORDING, type Job } from "./job";

interface Wanted {
  limit?: number;
  scope?: Job["scope"];
  /** The id of a job to leave out. */
  except?: string;
}

export function jobSource({ limit = 20, scope, except }: Wanted = {}): Source<Job> {
  return {
    key: ["jobs", limit, scope, except],
    async find(q) {
      const page = await client.jobs.list({ q, limit, scope, sort: "name" });
      return { ...page, items: page.items.filter(({ id }) => id !== except) };
    },
    labelOf: ({ name }) => name,
    hintOf: ({ status, description }) => `${JOB_STATUS_WORDING[status].label} · ${description}`,
  };
}

/** Undefined while it loads, and for an empty id. */
export function useJobName(id: string): string | undefined {
  // Asked of the list, since a job that is gone is no error here.
  const { data, isFetched } = useQuery(api.jobs.list.queryOptions({ input: id ? { jobId: id } : skipToken }));
  return isFetched ? (data?.items[0]?.name ?? "A job that is gone") : undefined;
}

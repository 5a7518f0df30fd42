import {
  createRouterClient,
  type InferRouterInputs,
  type InferRouterOutputs,
  type RouterClient,
} from "@orpc/server";
import type { Place } from "@/lib/agent/abilities";
import { notFound } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Origin } from "@/lib/jobs/wake-ups";
import type { Services } from "@/lib/operations/operation";
import { router, type Router } from "@/lib/operations/router";
import { type Gist, gistsOfRuns } from "@/lib/runs/gists.sql";

export type Job = InferRouterOutputs<Router>["jobs"]["get"];
export type JobInput = InferRouterInputs<Router>["jobs"]["create"];

/** The operations as tools, blocks and commands reach them: for one account, in one place. */
export interface Desk {
  place: Place;
  configuration(): Promise<Configuration>;
  operations: RouterClient<Router, { origin?: Origin }>;
  /** Of the latest run of each of these jobs, which an operation has listed. One query serves them all. */
  latestGists(jobs: Job[], mostChars: number): Promise<Map<string, Gist>>;
}

/** As much of a desk as it takes to look a name up, which the command line has too. */
export interface Asker {
  operations: Pick<Desk["operations"], "channels" | "projects">;
  place: Pick<Place, "shared">;
}

export function openDesk(services: Services, place: Place): Desk {
  const operations = createRouterClient(router, {
    // Asked before each call, so that a right taken away in mid-answer is gone at once.
    context: async ({ origin }: { origin?: Origin }) => {
      const { owners } = await services.configuration.current(services.store.sql);
      const inRoom = place.platform === "room";
      return { ...services, caller: owners.get(place.actorId) ?? null, via: place.via, origin, inRoom };
    },
  });
  const { sql } = services.store;
  return {
    place,
    operations,
    configuration: () => services.configuration.current(sql),
    latestGists: (jobs, mostChars) =>
      gistsOfRuns(
        sql,
        jobs.flatMap((job) => job.recentRuns[0]?.id ?? []),
        mostChars,
      ),
  };
}

export function jobsAt(
  { operations, place }: Desk,
  limit: number,
): Promise<{ items: Job[]; nextCursor: unknown }> {
  return operations.jobs.list({ limit, sort: "next", scope: place.shared ? "instance" : undefined });
}

export async function jobAt({ operations, place }: Desk, id: string): Promise<Job> {
  const job = await operations.jobs.get({ id });
  if (place.shared && job.scope === "personal") throw notFound("job");
  return job;
}

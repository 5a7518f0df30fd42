import { useQuery } from "@tanstack/react-query";
import { api, POLL, type Outputs } from "@/components/api/client";
import { LIMITS } from "@/lib/base/limits";

export type Offer = Outputs["handovers"]["list"]["items"][number];

/** Both those made and those received. */
export function useOffers(): Offer[] {
  const input = { limit: LIMITS.pageRows };
  return (
    useQuery(api.handovers.list.queryOptions({ input, refetchInterval: POLL.background })).data?.items ?? []
  );
}

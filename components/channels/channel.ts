import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api, type Outputs } from "@/components/api/client";
import { LIMITS } from "@/lib/base/limits";

export type Channel = Outputs["channels"]["list"]["items"][number];
export type NewChannel = Outputs["channels"]["create"];

export const HEALTH_POLL_MS = 5000;

export function useChannels(refetchInterval?: number): UseQueryResult<Channel[]> {
  return useQuery(
    api.channels.list.queryOptions({
      input: { limit: LIMITS.pageRows },
      select: ({ items }) => items,
      refetchInterval,
    }),
  );
}

/** The names, by id, of the channels that pass the test. */
export function useChannelNames(fits: (channel: Channel) => boolean): Record<string, string> {
  const channels = useChannels().data ?? [];
  return Object.fromEntries(channels.filter(fits).map(({ id, name }) => [id, name]));
}

export function useUsableChannels(): Record<string, string> {
  return useChannelNames((channel) => channel.usable);
}

import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api, type Outputs } from "@/components/api/client";
import { LIMITS } from "@/lib/base/limits";

export type Secret = Outputs["secrets"]["get"];

export function useSecretsOf(projectId?: string): UseQueryResult<Secret[]> {
  const input = { projectId, limit: LIMITS.pageRows };
  return useQuery(api.secrets.list.queryOptions({ input, select: ({ items }) => items }));
}

import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api, type Outputs } from "@/components/api/client";
import { LIMITS } from "@/lib/base/limits";

export type Holidays = Outputs["holidays"]["get"];

export function useHolidays(): UseQueryResult<Holidays[]> {
  return useQuery(
    api.holidays.list.queryOptions({
      input: { limit: LIMITS.pageRows },
      select: ({ items }) => items.toSorted((a, b) => a.name.localeCompare(b.name)),
    }),
  );
}

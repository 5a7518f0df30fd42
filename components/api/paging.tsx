import type { InfiniteData } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { LIMITS } from "@/lib/base/limits";

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** Infinite-query options for any of the server's lists; the query's data is the rows so far. */
export const BY_CURSOR = {
  initialPageParam: undefined,
  getNextPageParam: (page: Page<unknown>): string | undefined => page.nextCursor ?? undefined,
};

export function rowsOf<Item>(data: InfiniteData<Page<Item>>): Item[] {
  return data.pages.flatMap((page) => page.items);
}

/** For a list that is of use only whole, and can pass the size of a page. */
export async function everyRow<Item>(
  list: (input: { limit: number; cursor?: string }) => Promise<Page<Item>>,
  cursor?: string,
): Promise<Item[]> {
  const { items, nextCursor } = await list({ limit: LIMITS.pageRows, cursor });
  return nextCursor ? [...items, ...(await everyRow(list, nextCursor))] : items;
}

interface ShowMoreProps {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}

export function ShowMore({ query }: ShowMoreProps): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <div className="flex justify-center">
      <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        Show more
      </Button>
    </div>
  );
}

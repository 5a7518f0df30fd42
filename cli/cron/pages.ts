import { LIMITS } from "@/lib/base/limits";

type List<Item> = (page: {
  limit: number;
  cursor?: string;
}) => Promise<{ items: Item[]; nextCursor: string | null }>;

export async function* eachItem<Item>(
  list: List<Item>,
  limit: number = LIMITS.pageRows,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const page = await list({ limit, cursor });
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** Says on standard error if there are more. */
export async function firstItems<Item>(list: List<Item>, most: number): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of eachItem(list, Math.min(most + 1, LIMITS.pageRows))) {
    if (items.length === most) {
      console.error(`These are the first ${most.toLocaleString("en")}. For more, add --limit N or --all.`);
      break;
    }
    items.push(item);
  }
  return items;
}

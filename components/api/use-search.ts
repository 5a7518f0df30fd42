import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { hasText } from "@/components/ui/has-text";
import { refusalOf } from "./refusal";

const PAUSE_MS = 120;

/** One of the server's lists, searched by text. */
export interface Source<Item> {
  /** Tells it from the others in the cache. */
  key: unknown[];
  find: (q: string) => Promise<{ items: Item[]; nextCursor: string | null }>;
  labelOf: (item: Item) => string;
  /** What tells apart two of one name. */
  hintOf?: (item: Item) => string;
}

interface Found<Item> {
  items: Item[];
  /** Why these are not the whole answer. */
  status?: string;
}

/** Asks the server at each pause in the typing. */
export function useSearch<Item>(
  { key, find, labelOf }: Source<Item>,
  text: string,
  enabled = true,
): Found<Item> {
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["search", ...key, asked],
    queryFn: () => find(asked),
    placeholderData: keepPreviousData,
    enabled: enabled && asked === text,
  });

  if (!enabled) return { items: [] };
  if (error) return { items: [], status: refusalOf(error).message };
  if (!data || isPlaceholderData || asked !== text) {
    // A quick Enter must not pick something that only the earlier text found.
    return { items: data?.items.filter((item) => hasText(labelOf(item), text)) ?? [], status: "Searching…" };
  }
  return {
    items: data.items,
    status: data.nextCursor ? "There are more. Type to narrow them down." : undefined,
  };
}

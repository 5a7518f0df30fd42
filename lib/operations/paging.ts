import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { storable } from "@/lib/base/text";
import type { UuidColumn } from "@/lib/db/rows";
import { id, wholeNumber } from "./fields";

export const pageInput = {
  limit: z.coerce
    .number<number>()
    .pipe(wholeNumber("The limit", 1, LIMITS.pageRows))
    .default(50),
  cursor: z.string().max(2000).optional(),
};

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** Where the last page ended: that row's id, and its sort key if the order is not by id. */
export interface Position {
  id: string;
  key: string | null;
}

const position = z.object({
  id,
  key: z
    .string()
    .refine((key) => storable(key) === key)
    .nullable(),
});

export function positionOf(cursor: string | undefined): Position | null {
  if (!cursor) return null;
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw invalid("cursor", "This cursor did not come from a list's nextCursor.");
  }
}

/** `rows` holds up to one more than `limit`, which shows whether another page follows. */
export function toPage<Row extends { id: string }>(
  rows: Row[],
  limit: number,
  keyOf: (row: Row) => string | null = () => null,
): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  const next = last && JSON.stringify({ id: last.id, key: keyOf(last) } satisfies Position);
  return { items, nextCursor: next ? Buffer.from(next).toString("base64url") : null };
}

interface Listable<Row> {
  where(condition: (row: { id: UuidColumn }) => ReturnType<UuidColumn["isNull"]>): Listable<Row>;
  orderBy(order: (row: { id: UuidColumn }) => ReturnType<UuidColumn["desc"]>): Listable<Row>;
  limit(most: number): Listable<Row>;
  all(): PromiseLike<Row[]>;
}

/** The rows for `toPage`. */
export async function newestFirst<Row>(
  rows: Listable<Row>,
  input: { limit: number; cursor?: string },
): Promise<Row[]> {
  const after = positionOf(input.cursor);
  const rest = after ? rows.where(({ id }) => id.lt(after.id)) : rows;
  return rest
    .orderBy(({ id }) => id.desc())
    .limit(input.limit + 1)
    .all();
}

export function instantKey({ key }: Position): Date {
  const at = z.iso.datetime().safeParse(key).success && new Date(key as string);
  if (!at || at.getTime() < 0) throw invalid("cursor", "This cursor belongs to another list or order.");
  return at;
}

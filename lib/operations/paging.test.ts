import * as fc from "fast-check";
import { expect, test } from "vitest";
import { newId } from "@/lib/base/ids";
import { positionOf, toPage } from "./paging";

test("a page has a cursor only if a row follows, and the cursor names the page's last row", async () => {
  const keys = fc.array(fc.option(fc.string({ unit: "grapheme" })), { maxLength: 6 });
  await fc.assert(
    fc.property(keys, fc.integer({ min: 1, max: 5 }), (sortKeys, limit) => {
      const rows = sortKeys.map((key) => ({ id: newId(), key }));
      const { items, nextCursor } = toPage(rows, limit, ({ key }) => key);
      expect(items).toEqual(rows.slice(0, limit));
      expect(positionOf(nextCursor ?? undefined)).toEqual(rows.length > limit ? items.at(-1) : null);
    }),
    { seed: 1 },
  );
});

test("any other text is refused as a cursor", async () => {
  const text = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.json().map((json) => Buffer.from(json).toString("base64url")),
  );
  await fc.assert(
    fc.property(text, (cursor) => {
      expect(() => positionOf(cursor)).toThrow(/did not come from a list/);
    }),
    { seed: 1 },
  );
});

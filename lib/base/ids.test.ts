import * as fc from "fast-check";
import { expect, test } from "vitest";
import { firstIdAt, newId } from "./ids";

test("ids made in one millisecond are distinct and sort in the order of their making", () => {
  const ids = Array.from({ length: 2000 }, () => newId(1e12));
  expect([...new Set(ids)].sort()).toEqual(ids);
});

test("an id lies between the bounds of its millisecond", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 47 }), (at) => {
      const id = newId(at);
      expect([firstIdAt(at) <= id, id < firstIdAt(at + 1)]).toEqual([true, true]);
    }),
    { seed: 1 },
  );
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createVault } from "./vault";

const vault = createVault("one secret");

test("any text comes back as it was sealed, and never seals the same way twice", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      expect(createVault("one secret").open(vault.seal(text))).toBe(text);
      expect(vault.seal(text)).not.toBe(vault.seal(text));
    }),
    { seed: 1 },
  );
});

test("another key, or a change to any part, is refused", () => {
  const sealed = vault.seal("a key");
  expect(() => createVault("another secret").open(sealed)).toThrow();
  for (const index of [1, 2, 3]) {
    const parts = sealed.split(".");
    parts[index] = (parts[index]!.startsWith("A") ? "B" : "A") + parts[index]!.slice(1);
    expect(() => vault.open(parts.join("."))).toThrow();
  }
  expect(() => vault.open("")).toThrow();
});

test("a derived key depends on the secret and the purpose alone", () => {
  const keys = [vault.derive("a"), vault.derive("b"), createVault("another secret").derive("a")];
  expect(new Set(keys).size).toBe(3);
  expect(createVault("one secret").derive("a")).toBe(keys[0]);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { safeToolNames } from "./tool-names";
import { portableSchema } from "./tool-schema";

test("every name is safe and its own, whatever the order of the list", async () => {
  const alike = fc.string({ unit: fc.constantFrom("a", ".", "_", "é", "🔔", "x".repeat(30)), maxLength: 4 });
  await fc.assert(
    fc.property(fc.uniqueArray(fc.oneof(alike, fc.string({ unit: "grapheme" }))), (remote) => {
      const names = safeToolNames("my-server", remote);
      for (const name of names.values()) expect(name).toMatch(/^my-server__[\w-]{0,53}$/);
      expect(new Set(names.values()).size).toBe(remote.length);
      expect(safeToolNames("my-server", remote.toReversed())).toEqual(names);
    }),
    { seed: 1 },
  );
});

test("a name that needs no change keeps it when another collides", () => {
  expect([...safeToolNames("s", ["a.b", "a_b", "c.d"]).values()]).toEqual([
    expect.stringMatching(/^s__a_b_[0-9a-f]{8}$/),
    "s__a_b",
    "s__c_d",
  ]);
});

test("a schema loses what some provider refuses, and keeps its meaning", () => {
  const schema = portableSchema({
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $defs: { node: { type: "object", properties: { next: { $ref: "#/$defs/node" } } } },
    allOf: [{ properties: { tags: { type: "array" } }, required: ["tags", "absent"] }],
    oneOf: [{ properties: { url: { type: ["string", "null"], format: "uri" } }, required: ["url"] }],
    properties: {
      tree: { $ref: "#/$defs/node", description: "A tree." },
      level: { type: "integer", enum: [1, 2], default: 1 },
      pair: { type: "array", items: [{ const: "a" }, { type: "number" }] },
      remote: { $ref: "https://example.com/schema" },
    },
  });
  expect(schema).toEqual({
    type: "object",
    required: ["tags"],
    properties: {
      tags: { type: "array", items: {} },
      url: { type: "string", description: "Format: uri." },
      tree: { type: "object", description: "A tree.", properties: { next: { type: "object" } } },
      level: { type: "integer", description: "One of [1,2]. Default: 1." },
      pair: { type: "array", items: { anyOf: [{ type: "string", enum: ["a"] }, { type: "number" }] } },
      remote: {},
    },
  });
});

test("any JSON gives an object with no references", async () => {
  const key = fc.constantFrom("type", "properties", "items", "$ref", "anyOf", "allOf", "required", "enum");
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("#", "#/items", "#/items/a/b", "array", "object", null, 1, true),
      fc.array(tie("node"), { maxLength: 3 }),
      fc.dictionary(key, tie("node")),
    ),
  }));
  await fc.assert(
    fc.property(node, (schema) => {
      expect(portableSchema(schema)).toMatchObject({ type: "object", properties: {} });
      expect(JSON.stringify(portableSchema(schema))).not.toContain('"$ref":"');
    }),
    { seed: 1, numRuns: 500 },
  );
});

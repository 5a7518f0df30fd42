import { isObject } from "@/lib/base/objects";
import type { McpTool } from "./server";

type Schema = Record<string, unknown>;

const DEEPEST = 12;
const MOST_NODES = 1_000;
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const NUMBERS = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"];

function listOf(value: unknown): unknown[] {
  return value === undefined ? [] : [value].flat();
}

/**
 * One schema that a provider refuses fails the whole request, so only what all of them take is kept: an
 * object at the top, no references, no tuples, and items for each array. The server still judges the input.
 */
export function portableSchema(root: unknown): McpTool["inputSchema"] {
  let nodes = 0;

  function follow(reference: string): unknown {
    const [anchor, ...steps] = reference.split("/");
    const step = (at: unknown, key: string): unknown =>
      (at as Schema | undefined)?.[key.replaceAll("~1", "/").replaceAll("~0", "~")];
    return anchor === "#" ? steps.reduce(step, root) : undefined;
  }

  function convert(node: unknown, within: unknown[]): Schema {
    if (!isObject(node)) return {};
    if (within.includes(node) || within.length > DEEPEST || ++nodes > MOST_NODES) {
      return TYPES.includes(node.type as string) && node.type !== "array" ? { type: node.type } : {};
    }
    const inner = (child: unknown): Schema => convert(child, [...within, node]);
    const bases = [...(typeof node.$ref === "string" ? [follow(node.$ref)] : []), ...listOf(node.allOf)];
    return [...bases.map(inner), ownKeywords(node, inner)].reduce(merged);
  }

  const { anyOf, ...top } = convert(root, []);
  const choices = (listOf(anyOf) as Schema[]).map(({ properties }): Schema => ({ properties }));
  const { properties = {}, required } = [...choices, top].reduce(merged);
  const named = listOf(required).filter((key) => Object.hasOwn(properties as Schema, key as string));
  return {
    type: "object",
    properties,
    ...(named.length > 0 && { required: named }),
  } as McpTool["inputSchema"];
}

function ownKeywords(node: Schema, inner: (child: unknown) => Schema): Schema {
  const types = listOf(node.type).filter((type) => TYPES.includes(type as string) && type !== "null");
  const values = listOf(node.enum ?? node.const).filter((value) => value !== null);
  const isTextChoice = values.length > 0 && values.every((value) => typeof value === "string");
  const notes = [
    typeof node.description === "string" && node.description,
    values.length > 0 && !isTextChoice && `One of ${JSON.stringify(values)}.`,
    typeof node.format === "string" && `Format: ${node.format}.`,
    node.default !== undefined && `Default: ${JSON.stringify(node.default)}.`,
  ].filter(Boolean);
  const own: Schema = notes.length > 0 ? { description: notes.join(" ") } : {};

  if (types.length > 1) {
    return { ...own, anyOf: types.map((type) => inner({ ...node, type, description: undefined })) };
  }
  const choices = listOf(node.anyOf ?? node.oneOf).map(inner);
  if (choices.length > 0) own.anyOf = choices;
  const type = isTextChoice ? "string" : (types[0] ?? (node.properties ? "object" : listOf(node.type)[0]));
  if (TYPES.includes(type as string)) own.type = type;
  if (isTextChoice) own.enum = values;
  for (const key of NUMBERS) if (typeof node[key] === "number") own[key] = node[key];
  if (type === "array") {
    const items = listOf(node.prefixItems ?? node.items).map(inner);
    own.items = items.length > 1 ? { anyOf: items } : (items[0] ?? {});
  }
  if (isObject(node.properties)) {
    const entries = Object.entries(node.properties);
    own.properties = Object.fromEntries(entries.map(([key, property]) => [key, inner(property)]));
    const required = entries.map(([key]) => key).filter((key) => listOf(node.required).includes(key));
    if (required.length > 0) own.required = required;
  }
  if (isObject(node.additionalProperties)) own.additionalProperties = inner(node.additionalProperties);
  return own;
}

function merged(base: Schema, own: Schema): Schema {
  const both = { ...base, ...own };
  if (base.properties) both.properties = { ...base.properties, ...(own.properties as Schema) };
  if (base.required) both.required = [...new Set([...listOf(base.required), ...listOf(own.required)])];
  return both;
}

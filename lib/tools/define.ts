import { z } from "zod";
import type { Listing } from "@/lib/agent/abilities";
import { invalid } from "@/lib/base/problem";
import type { BuiltInTool, PreparedCall, Tool, ToolContext } from "./tool";

/** A tool whose input is described once, for the model and for checking what it sends. */
export function defineTool<Shape extends z.ZodRawShape>(
  { name, description, ...listing }: Pick<Tool, "name" | "description"> & Listing,
  shape: Shape,
  prepare: (input: z.output<z.ZodObject<Shape>>, context: ToolContext) => PreparedCall,
): BuiltInTool {
  const schema = z.strictObject(shape);
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: "input" });
  return {
    name,
    description,
    listing,
    inputSchema: inputSchema as Tool["inputSchema"],
    prepare(input, context) {
      // Small models fill in what they do not mean with null or "".
      const given = Object.entries(input ?? {}).filter(
        ([key, value]) => value !== null && (value !== "" || inputSchema.required?.includes(key)),
      );
      const parsed = schema.safeParse(Object.fromEntries(given));
      if (parsed.success) return prepare(parsed.data, context);
      const field = parsed.error.issues[0]?.path.join(".") ?? "";
      throw invalid(
        field,
        `${parsed.error.issues[0]?.message}. ${name} takes ${Object.keys(shape).join(", ")}.`,
      );
    },
  };
}

/** Models often quote their numbers. */
export function count(min: number, max: number): z.ZodCoercedNumber {
  return z.coerce.number().int().min(min).max(max);
}

import { z } from "zod";
import { storable } from "@/lib/base/text";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";

export const path = z
  .string()
  .trim()
  .min(1)
  .max(PROJECT_LIMITS.pathChars)
  .refine((text) => storable(text) === text, "A path holds no NUL")
  .describe("From the project's folder, such as notes/today.md.");

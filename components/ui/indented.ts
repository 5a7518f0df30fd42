import { inPlainSight } from "@/lib/approvals/definitions";

/** JSON laid out for reading. Any other text stays as it is. */
export function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2).split("\n").map(inPlainSight).join("\n");
  } catch {
    return text;
  }
}

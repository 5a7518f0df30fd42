import { invalid } from "@/lib/base/problem";
import type { Applied } from "./view";

const MASK = "[secret]";

const isMasked = (value: unknown): boolean => JSON.stringify(value ?? null).includes(MASK);

/** An export has a mask where a job's text holds a secret. Saving that text would put the mask in its place. */
export function noteOnMasks(changes: Applied["changes"]): string | null {
  const masked = changes.filter(({ after }) => isMasked(after));
  const lost = masked.find(({ before }) => isMasked(before));
  if (lost) {
    throw invalid(
      lost.field,
      `Its ${lost.field} holds a secret that the file has only as “${MASK}”, so this change would lose it. Make the change in the app.`,
    );
  }
  const fields = masked.map(({ field }) => field).join(" and ");
  return fields ? `Check its ${fields}: an export writes “${MASK}” in place of a secret.` : null;
}

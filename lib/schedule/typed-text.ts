import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";

const NEEDS_TIDYING = /[^ -~]|^ | $| {2}/;

/** Undoes what keyboards and word processors do to text: odd spaces, long dashes, invisible marks. */
export function tidy(field: string, text: string, longest: number = LIMITS.scheduleChars): string {
  if (text.length > longest) {
    throw invalid(field, `This is too long. Use at most ${longest} characters.`);
  }
  if (!NEEDS_TIDYING.test(text)) return text;
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Refusals are stored and logged, so what they echo is short and printable. */
export function quote(text: string): string {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd")}"`;
}

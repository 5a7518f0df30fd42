import { invalid, isProblem, Problem } from "@/lib/base/problem";
import type { Template, TemplateJob } from "./template";

/** What a template needs to know of the person who fills it in. */
export interface Filler {
  lacks: Record<"web" | "shortIntervals" | "admin", string | null>;
  limits: { shortestIntervalMinutes: number };
  timezone: string | null;
  instanceTimezone: string;
}

export type Answers = Partial<Record<string, string>>;

/** What the person still needs for this template, and how to get it. */
export function lacksFor(
  { needs }: Template,
  { lacks }: Filler,
  hasModel: boolean,
): Record<"model" | "web", string | null> {
  const adds = lacks.admin ? "An admin can add" : "Add";
  const model = `No model is set up yet, so its runs would fail. ${adds} a provider under Settings → Models.`;
  const web = lacks.web && `${lacks.web} Grants are under Settings → Users, and plugins under Plugins.`;
  return {
    model: needs.includes("model") && !hasModel ? model : null,
    web: needs.includes("web") ? web : null,
  };
}

export function fillTemplate(
  template: Template,
  given: Answers,
  filler: Filler,
): TemplateJob & { timezone: string | null } {
  // A missing model costs nothing, but without its tools a model would be paid on each run to say that it has none.
  const { web } = lacksFor(template, filler, true);
  if (web) throw new Problem("forbidden", web);

  const shortest = filler.lacks.shortIntervals ? filler.limits.shortestIntervalMinutes : 0;
  const every = (usual: number): string => {
    const minutes = Math.max(usual, shortest);
    return minutes % 60 === 0 ? `every ${minutes / 60}h` : `every ${minutes}m`;
  };
  const timezone = filler.timezone === filler.instanceTimezone ? null : filler.timezone;
  return { ...template.job(completed(template, given), every), timezone };
}

function completed({ questions }: Template, given: Answers): Record<string, string> {
  const keys = Object.keys(questions);
  const stray = Object.keys(given).find((key) => given[key] && !keys.includes(key));
  if (stray) throw invalid(`answers.${stray}`, `This template asks only for: ${keys.join(", ")}.`);
  return Object.fromEntries(
    Object.entries(questions).map(([key, { label, kind, usual = "", optional }]) => {
      const answer = given[key]?.trim() || usual;
      // Saving judges a password, since a paused job may do without.
      if (!answer && !optional && kind !== "password")
        throw invalid(`answers.${key}`, `“${label}” needs an answer.`);
      return [key, answer];
    }),
  );
}

/** Moves the refusal of a job's field to the answer that it came from. */
export function blameAnswer({ questions }: Template, error: unknown): unknown {
  if (!isProblem(error) || !error.field) return error;
  const key = Object.keys(questions).find((asked) => questions[asked]?.becomes === error.field);
  return key ? new Problem(error.code, error.message, `answers.${key}`) : error;
}

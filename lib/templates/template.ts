import type { Watch } from "@/lib/watches/definitions";

export interface Question {
  label: string;
  kind: "text" | "lines" | "address" | "time" | "password";
  help?: string;
  example?: string;
  /** Taken when it is not answered. */
  usual?: string;
  optional?: boolean;
  /** The job's field that it becomes, whose refusal is then this answer's. */
  becomes?: string;
}

export interface TemplateJob {
  name: string;
  schedule: string;
  prompt?: string;
  message?: string;
  skill?: string;
  params?: string;
  watch?: Watch & { password?: string };
  plain?: boolean;
}

export interface Template<Key extends string = string> {
  title: string;
  description: string;
  needs: ("model" | "web")[];
  questions: Record<Key, Question>;
  /** Each answer is trimmed, and empty only if it is optional. `every` gives an interval that the person may use. */
  job(answers: Record<Key, string>, every: (minutes: number) => string): TemplateJob;
}

export function defineTemplate<Key extends string>(template: Template<Key>): Template {
  return template;
}

import { z } from "zod";
import { Problem } from "@/lib/base/problem";

/** Something that did not come across as it was. */
export interface Note {
  field: string;
  reason: string;
}

/** What a job of another scheduler comes to in Belfry's terms. */
export interface Reading {
  /** As `POST /jobs` takes them, and not yet validated. */
  fields: Record<string, unknown>;
  notes: Note[];
  /** These are kept only if this instance has one of that name. */
  wishes?: { model?: string | null; skills?: string[] };
}

export interface ForeignJob {
  /** The same each time that the file is read, so that a second import finds the job again. */
  id: string;
  name: string;
  /** Throws a Problem if the job cannot be carried over. */
  read(): Reading;
}

/** A scheduler that keeps its jobs as a list of JSON objects. */
export interface JsonFormat {
  /** Whether a job looks like one of this scheduler's. */
  recognises(job: Record<string, unknown>): boolean;
  read(job: Record<string, unknown>): Reading;
}

/** A message needs some text for a check's output to follow. */
export const OUTPUT_HEADING = "Output:";

/** A file that was edited by hand may have it in quotes. */
export const number = z.preprocess(
  (value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
  z.number(),
);

export function cannotCarry(reason: string): Problem {
  return new Problem("invalid-input", reason);
}

export function parsed<Shape>(schema: z.ZodType<Shape>, value: unknown, prefix?: string): Shape {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const field = [prefix, ...(issue?.path ?? [])].filter((part) => part !== undefined).join(".");
  throw cannotCarry(`Its “${field}” cannot be read. ${issue?.message}.`);
}

/** A note for each key that says something, and that is neither carried over nor mere state. */
export function leftOver(value: object, known: string[], prefix: string = ""): Note[] {
  return Object.entries(value)
    .filter(([key, held]) => !known.includes(key) && !saysNothing(held))
    .map(([key]) => ({ field: prefix + key, reason: "It has no equal in Belfry, and is dropped." }));
}

function saysNothing(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Another scheduler's address is never trusted with a result: a person picks a channel that they have tested. */
export function droppedDestination(field: string, destination: string): Note {
  return {
    field,
    reason: `Results go to the job's default route, not to ${destination}. Choose a channel on the job.`,
  };
}

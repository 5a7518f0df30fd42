import { LIMITS } from "@/lib/base/limits";
import { invalid, Problem } from "@/lib/base/problem";
import type { Asker } from "./desk";

/** A project's id from its id or its name. Anything but a word is left as it is. */
export async function projectIdOf<Given>(
  { operations, place }: Asker,
  given: Given,
): Promise<Given | string> {
  if (typeof given !== "string" || given.trim() === "") return given;
  if (place.shared) {
    throw new Problem(
      "forbidden",
      "Others read this conversation, so no project is in reach here.",
      "projectId",
    );
  }
  const wanted = given.trim().toLowerCase();
  const usable = (await operations.projects.list({ limit: LIMITS.pageRows })).items.filter(
    ({ lack }) => !lack,
  );
  const fitting = usable.filter(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (fitting[0] && fitting.length === 1) return fitting[0].id;

  const choices = (fitting.length > 0 ? fitting : usable)
    .slice(0, 20)
    .map(({ name, id }) => `“${name}” (${id})`);
  const cause = fitting.length > 0 ? `Several projects fit “${given}”.` : `There is no project “${given}”.`;
  const fix =
    choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "The person can make one under Projects.";
  throw invalid("projectId", `${cause} ${fix}`);
}

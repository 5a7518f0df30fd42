import { LIMITS } from "@/lib/base/limits";
import { isCalled, theOnly } from "@/lib/base/naming";
import { Problem } from "@/lib/base/problem";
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

  const usable = (await operations.projects.list({ limit: LIMITS.pageRows })).items.filter(
    ({ lack }) => !lack,
  );
  const fitting = usable.filter((project) => isCalled(project, given));
  const ifNone = "The person can make one under Projects.";
  return theOnly(fitting, { noun: "project", given, field: "projectId", usable, ifNone }).id;
}

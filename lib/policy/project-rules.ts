import { NOBODY, type Actor } from "./actor";
import { lackOf } from "./rights";

export interface ProjectAccess {
  kind: "managed" | "host";
  /** The member who decides on its name, its members and its removal. */
  ownerId: string;
  memberIds: string[];
}

/**
 * Why an account may not work in a project, or null if it may. No role stands in for membership.
 * `ownerId` is whose work it is: the account's own, or the instance's.
 */
export function lackInProject(
  actor: Actor,
  project: ProjectAccess | undefined,
  ownerId: string = actor.id,
): string | null {
  if (!project) return "Its project has been removed. Choose another, or none.";
  if (!project.memberIds.includes(actor.id)) return "This needs membership of the project.";
  if (project.kind === "host") return lackOf(actor, "hostProject");
  return ownerId === NOBODY ? "A job in a managed project must be personal." : lackOf(actor, "account");
}

import { Problem } from "@/lib/base/problem";
import { isAdmin, NOBODY, type Actor } from "./actor";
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

export function demandWorkInProject(
  actor: Actor,
  project: ProjectAccess | undefined,
  ownerId?: string,
): void {
  const lack = lackInProject(actor, project, ownerId);
  if (lack) throw new Problem("forbidden", lack);
}

/** An admin sees that a project exists and who is in it, in order to judge its network, but not its files. */
export function maySeeProject(actor: Actor, project: ProjectAccess): boolean {
  return isAdmin(actor) || project.memberIds.includes(actor.id);
}

/** Its members take over from an owner who is disabled. */
export function mayManageProject(actor: Actor, project: ProjectAccess, people: Map<string, Actor>): boolean {
  return (
    project.ownerId === actor.id ||
    (project.memberIds.includes(actor.id) && !isActive(people, project.ownerId))
  );
}

/** An admin may clear away a project that nobody can reach any more. */
export function mayRemoveProject(actor: Actor, project: ProjectAccess, people: Map<string, Actor>): boolean {
  const isDeserted = !project.memberIds.some((id) => isActive(people, id));
  return mayManageProject(actor, project, people) || (isAdmin(actor) && isDeserted);
}

function isActive(people: Map<string, Actor>, id: string): boolean {
  return people.get(id)?.disabled === false;
}

import type { Place } from "@/lib/agent/abilities";
import { findAgent } from "@/lib/agents/agent";
import type { Configuration } from "@/lib/configuration/configuration";
import { NOBODY, ownersAnsweredBy, type Actor } from "@/lib/policy/actor";
import { lackInProject } from "@/lib/policy/project-rules";
import type { BoundSecret } from "./tool";

/** A run of a job, or a turn of a conversation. */
export interface Work {
  ownerId: string;
  /** `chainId` is the job that set a wake-up, whose secrets it inherits. */
  job: { id: string; chainId: string | null } | null;
  agent: string | null;
  projectId: string | null;
  /** Others read what comes of it, so it has only what was bound to that very job. */
  shared: boolean;
}

interface JobAtWork {
  id: string;
  ownerId: string;
  chainId: string | null;
  agent?: string | null;
  projectId?: string | null;
  madeInRoom?: boolean;
}

export function workOfJob(job: JobAtWork): Work {
  const { ownerId, agent = null, projectId = null, madeInRoom = false } = job;
  return { ownerId, job, agent, projectId, shared: madeInRoom || ownerId === NOBODY };
}

export function workOfTurn({ actorId, inherited, shared }: Place): Work {
  const { agent = null, projectId = null } = inherited ?? {};
  return { ownerId: actorId, job: null, agent, projectId, shared };
}

/** The secrets that reach some work at this moment. It needs no query. */
export function secretsFor(work: Work, configuration: Configuration): BoundSecret[] {
  const { secretBindings, owners, agents, projects } = configuration;
  const actor = owners.get(work.ownerId);
  if (secretBindings.size === 0 || !actor) return [];
  const agent = work.shared ? null : findAgent(agents, work.ownerId, work.agent);
  const targets = [agent && "id" in agent ? agent.id : null, work.job?.chainId, work.job?.id];
  const bound = targets
    .flatMap((target) => (target ? (secretBindings.get(target) ?? []) : []))
    .flatMap(({ userId, secret }) => (userId === actor.id ? secret : []));

  const inProject = work.projectId && !lackInProject(actor, projects.get(work.projectId), work.ownerId);
  const ofProject = inProject ? bound.filter(({ projectId }) => projectId === work.projectId) : [];
  const own = bound.filter(({ ownerId }) => ownerId === actor.id);
  // Of two with one name, the person's own goes before the project's.
  return [...new Map([...ofProject, ...own].map((secret) => [secret.name, secret])).values()];
}

/**
 * Whoever writes a skill can have the model reveal the secrets in its reach. An edit to one that a job or an
 * agent names puts them on hold, but nobody would see to that for one that a model picks by itself.
 */
export function mayPickSkill(actor: Actor, secrets: BoundSecret[], skill: { ownerId?: string }): boolean {
  return secrets.length === 0 || !skill.ownerId || ownersAnsweredBy(actor).includes(skill.ownerId);
}

export function environmentOf(secrets: BoundSecret[]): Record<string, string> {
  return Object.fromEntries(secrets.map(({ name, value }) => [name, value]));
}

/** An agent's instructions, if any, and then all that a model is told of its secrets. */
export function withSecretNames(instructions: string | undefined, secrets: BoundSecret[]): string {
  if (secrets.length === 0) return instructions ?? "";
  return [
    ...(instructions ? [instructions, ""] : []),
    "You can use these secrets, but not see them. A command has each as an environment variable, such as $NAME. In a request to one of its hosts, write {{NAME}}. Never print or reveal one.",
    ...secrets.map(({ name, hosts }) => `- ${name}: ${hosts.join(", ") || "for commands only"}`),
  ].join("\n");
}

import { agentOwnerAt } from "@/lib/agent/abilities";
import { findAgent, isFreerThan, type Agent } from "@/lib/agents/agent";
import { Problem } from "@/lib/base/problem";
import type { Desk, Job, JobInput } from "./desk";
import { projectIdOf } from "./project-names";

const UNREAD_CHECK = "A model wrote this check, which runs as a command on the server.";
const RESUMED_CHECK = "This sets going a job whose check runs as a command on the server.";
const FREER_AGENT = "This job may use tools or secrets more freely than the model that asks for it.";

/** Why a person must agree before a model's change takes effect, if they must. `job` is null for a new one. */
export async function cautionOver(
  desk: Desk,
  job: Job | null,
  change: Partial<JobInput>,
): Promise<string | undefined> {
  const onlyPauses = job && change.enabled === false && Object.keys(change).length === 1;
  if (!desk.place.byModel || onlyPauses) return undefined;

  const { projects } = await desk.configuration();
  const onHost = (check: unknown, projectId: unknown): boolean =>
    Boolean(check) && projects.get(String(projectId))?.kind !== "managed";
  const { check = job?.check, projectId: named = job?.projectId ?? null } = change;
  const projectId = change.projectId ? await projectIdOf(desk, named) : named;
  const writesCheck = check !== job?.check || projectId !== job?.projectId;
  if (onHost(check, projectId) && (writesCheck || (change.enabled && !job?.enabled))) {
    const lack = (await desk.operations.me.get()).lacks.hostCheck;
    if (lack) throw new Problem("forbidden", lack, "check");
    return writesCheck ? UNREAD_CHECK : RESUMED_CHECK;
  }
  return (await escapesItsRules(desk, job, change)) ? FREER_AGENT : undefined;
}

/** A model could otherwise get round its own rules by writing the prompt of a job that has wider ones, or secrets. */
async function escapesItsRules(desk: Desk, job: Job | null, change: Partial<JobInput>): Promise<boolean> {
  const { agents, secretBindings } = await desk.configuration();
  const named = (ownerId: string, name: unknown): Agent | null => {
    const agent = findAgent(agents, ownerId, typeof name === "string" ? name.trim() : null);
    return agent && "id" in agent ? agent : null;
  };
  const { place } = desk;
  const shared = (change.scope ?? job?.scope) === "instance";
  const own = named(agentOwnerAt(place), place.inherited?.agent);
  const other = named(
    agentOwnerAt({ ...place, shared }),
    change.agent === undefined ? job?.agent : change.agent,
  );
  if (isFreerThan(other, own) || (other !== null && other !== own && secretBindings.has(other.id)))
    return true;
  if (!job || secretBindings.size === 0) return false;
  const held = secretBindings.get(own?.id ?? "") ?? [];
  const { items } = await desk.operations.secrets.ofJob({ id: job.id });
  return items.some(({ name }) => !held.some(({ secret }) => secret.name === name));
}

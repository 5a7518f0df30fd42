import { Problem } from "@/lib/base/problem";
import { isAdmin, NOBODY, ownersVisibleTo, type Actor } from "./actor";

/** Why the account lacks a right, or null if it has it. */
type Rule = (actor: Actor) => string | null;

function forAdmins(lack: string): Rule {
  return (actor) => (isAdmin(actor) ? null : lack);
}

function forTheOwner(what: string): Rule {
  return (actor) => (actor.role === "owner" ? null : `Only the instance owner ${what}.`);
}

function byGrant(plugin: string, what: string): Rule {
  return ({ grants, activePlugins }) => {
    if (!grants.includes(plugin)) return `${what} needs the ${plugin} grant, which an admin can give.`;
    return activePlugins.includes(plugin) ? null : `${what} needs the ${plugin} plugin, which is turned off.`;
  };
}

function onTheHost(what: string): Rule {
  return ({ role, grants }) =>
    role === "owner" || (role === "admin" && grants.includes("host"))
      ? null
      : `${what} needs the admin role and the host grant, which only the instance owner gives.`;
}

const RULES = {
  account: () => null,
  admin: forAdmins("This needs the admin role."),
  schedule: byGrant("cronjob", "Scheduling"),
  web: byGrant("web", "Reading the web"),
  cron: forAdmins("Cron schedules need the admin role. Use a plain form, such as “weekdays 09:00”."),
  shortIntervals: forAdmins("Slots this close together need the admin role."),
  hostCheck: onTheHost("A check on the server"),
  hostProject: onTheHost("A host project"),
  hostServers: onTheHost("An MCP server that runs as a command on the server"),
  projectNetwork: forAdmins("Allowing a project to use the network needs the admin role."),
  workspace: byGrant("workspace", "Using a project's files and commands through a model"),
  instanceJobs: forTheOwner("creates, changes and runs instance jobs"),
  sharedSkills: forTheOwner("keeps the shared skills"),
  sharedAgents: forTheOwner("keeps the shared agents"),
  openChannels: forTheOwner("opens a channel to others"),
  changeAdmins: forTheOwner("changes an admin"),
  releaseInstance: forTheOwner("releases a restored instance"),
  grantHost: forTheOwner("gives or takes the host grant"),
  handOverInstance: forTheOwner("hands over the instance"),
} satisfies Record<string, Rule>;

export type Right = keyof typeof RULES;

export const RIGHTS = Object.keys(RULES) as Right[];

export function lackOf(actor: Actor, right: Right): string | null {
  return actor.disabled ? "This account is disabled." : RULES[right](actor);
}

/** For the plugins that are not built in, and so have no right of their own. */
export function lackOfPlugin(actor: Actor, plugin: string): string | null {
  return lackOf(actor, "account") ?? byGrant(plugin, "This")(actor);
}

export function demand(actor: Actor, right: Right, field?: string): void {
  const lack = lackOf(actor, right);
  if (lack) throw new Problem("forbidden", lack, field);
}

export function demandControlOfJob(actor: Actor, job: { ownerId: string }): void {
  if (job.ownerId === NOBODY) demand(actor, "instanceJobs");
}

export function mayDeliverTo(actor: Actor, channel: { ownerId: string; open: boolean }): boolean {
  return channel.ownerId === NOBODY ? actor.role === "owner" || channel.open : channel.ownerId === actor.id;
}

export function demandControlOfAccount(actor: Actor, account: Pick<Actor, "role">): void {
  demand(actor, account.role === "member" ? "admin" : "changeAdmins");
}

/** Whose jobs' results an account reads outside the Automation page, where the grant is not asked for first. */
export function resultOwnersVisibleTo(actor: Actor): string[] {
  return actor.grants.includes("cronjob") ? ownersVisibleTo(actor) : [actor.id];
}

export function demandGrantable(actor: Actor, account: Pick<Actor, "role">, grant: string): void {
  if (grant !== "host") return;
  demand(actor, "grantHost", "grants");
  if (account.role === "member") {
    throw new Problem(
      "forbidden",
      "The host grant needs the admin role. Make this person an admin first.",
      "grants",
    );
  }
}

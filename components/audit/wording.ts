import { ROLE_PHRASES } from "@/components/account/roles";
import type { Outputs } from "@/components/api/client";

export type Entry = Outputs["audit"]["list"]["items"][number];

type Phrase = (subject: string, entry: Entry) => string;

const VERBS: Partial<Record<string, string>> = {
  create: "created",
  remove: "removed",
  cancel: "cancelled",
  resume: "resumed",
  resend: "resent",
  revoke: "revoked",
  install: "installed",
  uninstall: "uninstalled",
};

/** The grants on one side of a change that the other side lacks. */
function grantsOnlyIn(side: Entry["after"], other: Entry["after"]): string {
  const [these, those] = [side, other].map((fields) => (fields?.grants ?? []) as string[]);
  const grant = these?.find((name) => !those?.includes(name));
  return grant ? `the ${grant} grant` : "a grant";
}

function toggled(on: string, off: string): Phrase {
  return (subject, { after }) => {
    const isAllThatChanged = after !== null && Object.keys(after).join() === "enabled";
    return `${isAllThatChanged ? (after.enabled ? on : off) : "changed"} ${subject}`;
  };
}

function accountChange(subject: string, { after }: Entry): string {
  if (typeof after?.disabled === "boolean") return `${after.disabled ? "disabled" : "enabled"} ${subject}`;
  if (after?.role === "admin" || after?.role === "member")
    return `made ${subject} ${ROLE_PHRASES[after.role]}`;
  return `changed ${subject}`;
}

const PHRASES: Partial<Record<string, Phrase>> = {
  "linkedChats.issueCode": () => "made a code to link a chat",
  "linkedChats.link": (subject) => `linked ${subject}`,
  "setup.createOwner": () => "set up this instance",
  "instance.release": () => "released the restored instance",
  "me.update": () => "changed their profile",
  "me.changeSignIn": (_, { after }) => `changed their ${Object.keys(after ?? {}).join(" and ") || "sign-in"}`,
  "passwordLinks.create": (subject) => `made a password reset link for ${subject}`,
  "passwordLinks.redeem": (_, { before }) =>
    before?.password ? "reset their password" : "accepted their invitation",
  "tokens.create": (subject, { via }) =>
    via === "server" ? `made an API token for ${subject}` : `created ${subject}`,
  "users.create": (subject, { after }) =>
    `${after?.password ? "created an account for" : "invited"} ${subject}`,
  "users.update": accountChange,
  "users.remove": (subject) => `withdrew the invitation of ${subject}`,
  "users.reinvite": (subject) => `renewed the invitation of ${subject}`,
  "users.grant": (subject, { before, after }) => `gave ${grantsOnlyIn(after, before)} to ${subject}`,
  "users.revoke": (subject, { before, after }) => `took ${grantsOnlyIn(before, after)} from ${subject}`,
  "users.makeOwner": (subject) => `handed the instance over to ${subject}`,
  "mcpServers.create": (subject) => `added an MCP server as ${subject}`,
  "projects.addMember": (subject) => `added a member to ${subject}`,
  "projects.removeMember": (subject) => `took a member out of ${subject}`,
  "projectFiles.write": (subject) => `uploaded a file to ${subject}`,
  "projectFiles.remove": (subject) => `deleted a file in ${subject}`,
  "channels.confirm": (subject) => `confirmed the address of ${subject}`,
  "channels.resend": (subject) => `resent what was parked on ${subject}`,
  "plugins.update": toggled("enabled", "disabled"),
  "jobs.update": toggled("resumed", "paused"),
  "templates.createJob": (subject) => `created ${subject} from a template`,
  "dryRuns.create": (subject) => `started ${subject}`,
  "memory.set": (subject) => `edited the memory of ${subject}`,
  "jobs.rotateWebhook": (subject) => `made a new webhook URL for ${subject}`,
  "approvals.decide": (subject, { after }) => `${Object.values(after ?? {}).join() || "answered"} ${subject}`,
  "imports.create": () => "imported jobs",
  "jobDefinitions.apply": () => "applied a file of jobs",
  "jobs.run": (subject) => `started ${subject}`,
  "handovers.offer": (subject) => `offered to hand over ${subject}`,
  "handovers.accept": (subject) => `took over ${subject}`,
  "handovers.withdraw": (subject) => `ended the offer of ${subject}`,
};

function nameSubject({ subject, subjectName, private: isPrivate }: Entry): string {
  if (isPrivate) return `a private ${subject}`;
  if (subjectName === null) return `the ${subject}`;
  if (subject === "account") return subjectName;
  if (subject === "approval") return `a tool call of “${subjectName}”`;
  return `${["run", "dry-run", "delivery"].includes(subject) ? `a ${subject.replace("-", " ")} of` : `the ${subject}`} “${subjectName}”`;
}

/** What was done, to follow the name of whoever did it. */
export function wordEntry(entry: Entry): string {
  const subject = nameSubject(entry);
  const verb = VERBS[entry.action.split(".").at(-1) ?? ""] ?? "changed";
  return PHRASES[entry.action]?.(subject, entry) ?? `${verb} ${subject}`;
}

import { icsOf } from "../support/ics";
import { PASSWORD } from "../support/workbench";
import type { Caller, Team } from "./team";

export type Verdict = "yes" | 400 | 401 | 403 | 404 | 409;
type Verdicts = Record<Caller, Verdict>;

function row(owner: Verdict, admin: Verdict, member: Verdict, ungranted: Verdict, other: Verdict): Verdicts {
  return { owner, admin, member, ungranted, other, disabled: 401, nobody: 401 };
}

// In the order: the instance owner, an admin, the member, a member with no grant, another member.
const ACCOUNTS = row("yes", "yes", "yes", "yes", "yes");
const GRANTED = row("yes", "yes", "yes", 403, "yes");
const ADMINS = row("yes", "yes", 403, 403, 403);
const OWNER = row("yes", 403, 403, 403, 403);
const OWN = row(404, 404, "yes", 404, 404);
const OWN_JOB = row(404, 404, "yes", 403, 404);
const SEE_INSTANCE = row("yes", "yes", 404, 404, 404);
const SEE_INSTANCE_JOB = row("yes", "yes", 404, 403, 404);
const CONTROL_INSTANCE_JOB = row("yes", 403, 404, 403, 404);
const CONTROL_INSTANCE = row("yes", 403, 404, 404, 404);
// The member owns the project, and the member with no grant is in it.
const SEE_PROJECT = row("yes", "yes", "yes", "yes", 404);
const IN_PROJECT = row(403, 403, "yes", "yes", 404);
const MANAGE_PROJECT = row(403, 403, "yes", 403, 404);
// A token that is sent has to be good, even where none is needed.
const ANYONE: Verdicts = { ...ACCOUNTS, nobody: "yes" };
const NO_ONE: Verdicts = { ...row(403, 403, 403, 403, 403), nobody: 403 };

export type Case = [input: Record<string, unknown>, verdicts: Verdicts];

/** For each operation: inputs, and who may use each. Written from the rights table, not from the policy's code. */
export function rulesFor(team: Team): Record<string, Case[]> {
  const { personal, instance, accounts, provider, offered, openChannel } = team;
  const job = { name: "New", schedule: "daily 09:00", message: "Hello" };
  const channel = { name: "New", kind: "webhook", config: { url: provider.url } };
  const watch = { kind: "uptime", url: provider.url };
  const skill = { content: "---\nname: new\ndescription: New\n---\nGo" };
  const person = { email: "new@example.com", name: "New" };
  const both = (
    thing: keyof typeof instance,
    ofMember: Verdicts,
    ofInstance: Verdicts,
    rest = {},
  ): Case[] => [
    [{ id: personal[thing], ...rest }, ofMember],
    [{ id: instance[thing], ...rest }, ofInstance],
  ];
  const seenChannels: Case[] = [...both("channel", OWN, SEE_INSTANCE), [{ id: openChannel }, ACCOUNTS]];
  const channels = (rest = {}): Case[] => [
    ...both("channel", OWN, SEE_INSTANCE, rest),
    [{ id: openChannel, ...rest }, ADMINS],
  ];
  const usage: Case[] = [
    [{}, ACCOUNTS],
    [{ scope: "instance" }, ADMINS],
    [{ scope: "all" }, ADMINS],
  ];
  const project = { id: team.projects.managed };
  const file = { ...project, path: "note" };
  const grants: Case[] = [
    [{ id: accounts.member, plugin: "web" }, ADMINS],
    [{ id: accounts.admin, plugin: "web" }, OWNER],
    [{ id: accounts.owner, plugin: "web" }, OWNER],
    [{ id: accounts.admin, plugin: "host" }, OWNER],
  ];

  return {
    "setup.status": [[{}, ANYONE]],
    "setup.createOwner": [[{ ...person, token: "guess", password: PASSWORD }, NO_ONE]],
    "passwordLinks.inspect": [[{ token: team.link }, ANYONE]],
    "passwordLinks.redeem": [[{ token: team.link, password: PASSWORD }, ANYONE]],

    "instance.status": [[{}, ADMINS]],
    // The owner is let in, and told that nothing is held.
    "instance.release": [[{}, { ...OWNER, owner: 409 }]],

    "me.get": [[{}, ACCOUNTS]],
    "me.update": [[{ timezone: "Asia/Tokyo" }, ACCOUNTS]],
    "me.changeSignIn": [[{ currentPassword: PASSWORD, email: person.email }, ACCOUNTS]],
    "linkedChats.list": [[{}, ACCOUNTS]],
    "linkedChats.issueCode": [[{}, ACCOUNTS]],
    "tokens.list": [[{}, ACCOUNTS]],
    "tokens.create": [[{ name: "New" }, ACCOUNTS]],
    "tokens.revoke": [[{ id: personal.token }, OWN]],
    "alerts.list": [[{}, ACCOUNTS]],
    "alerts.markRead": [[{}, ACCOUNTS]],

    "imports.plan": [[{ content: "@daily date" }, GRANTED]],
    "imports.create": [[{ content: "@daily date" }, GRANTED]],
    "jobDefinitions.list": [[{}, GRANTED]],
    "jobDefinitions.plan": [[{ jobs: [job] }, GRANTED]],
    "jobDefinitions.apply": [
      [{ jobs: [job] }, GRANTED],
      [{ jobs: [{ ...job, scope: "instance" }] }, OWNER],
    ],

    "schedules.preview": [[{ schedule: "hourly" }, GRANTED]],
    "calendar.get": [
      [{ view: "month" }, GRANTED],
      [{ jobId: personal.job }, GRANTED],
    ],
    "holidays.list": [[{}, ACCOUNTS]],
    "holidays.get": [[{ id: team.holidays }, ACCOUNTS]],
    "holidays.create": [[{ name: "New", dates: "2999-12-24" }, ADMINS]],
    "holidays.update": [[{ id: team.holidays, dates: [] }, ADMINS]],
    "holidays.remove": [[{ id: team.holidays }, ADMINS]],
    "holidays.read": [[{ dates: icsOf("DTSTART;VALUE=DATE:20201225\nRRULE:FREQ=YEARLY") }, ADMINS]],
    "jobs.list": [
      [{}, GRANTED],
      [{ q: "conf", sort: "name" }, GRANTED],
    ],
    "jobs.get": both("job", OWN_JOB, SEE_INSTANCE_JOB),
    "jobs.create": [
      [job, GRANTED],
      [{ ...job, schedule: "in 10s" }, GRANTED],
      [{ ...job, schedule: "every 15m" }, GRANTED],
      [{ ...job, schedule: "every 14m" }, ADMINS],
      [{ ...job, schedule: "0 9 * * *" }, ADMINS],
      [{ ...job, check: "true" }, OWNER],
      [{ ...job, watch }, GRANTED],
      [{ ...job, check: "true", projectId: project.id }, row(400, 400, "yes", 403, 400)],
      [{ ...job, check: "true", projectId: team.projects.host, scope: "instance" }, OWNER],
      [{ ...job, scope: "instance" }, OWNER],
      [{ ...job, notifyChannelId: instance.channel }, OWNER],
      [{ ...job, notifyChannelId: openChannel }, GRANTED],
    ],
    "jobs.update": [
      ...both("job", OWN_JOB, CONTROL_INSTANCE_JOB, { name: "Renamed" }),
      ...both("job", OWN_JOB, SEE_INSTANCE_JOB, { enabled: false }),
      ...both("job", OWN_JOB, SEE_INSTANCE_JOB, { enabled: true }),
      [{ id: instance.job, scope: "personal" }, CONTROL_INSTANCE_JOB],
      ...[{ schedule: "every 1m" }, { schedule: "@daily" }, { check: "true" }, { scope: "instance" }].map(
        (change): Case => [
          { id: personal.job, ...change },
          { ...OWN_JOB, member: 403 },
        ],
      ),
    ],
    "jobs.remove": both("job", OWN_JOB, CONTROL_INSTANCE_JOB),
    "jobs.run": both("job", OWN_JOB, CONTROL_INSTANCE_JOB),
    "memory.get": both("job", OWN_JOB, SEE_INSTANCE_JOB),
    "memory.set": both("job", OWN_JOB, CONTROL_INSTANCE_JOB, { text: "Note" }),
    "jobs.rotateWebhook": both("job", OWN_JOB, CONTROL_INSTANCE_JOB),
    "templates.list": [[{}, GRANTED]],
    "templates.createJob": [
      [{ template: "stand-up" }, GRANTED],
      [{ template: "stand-up", schedule: "every 14m" }, ADMINS],
      [{ template: "stand-up", scope: "instance" }, OWNER],
    ],
    "watches.test": [[{ watch }, GRANTED]],
    "watches.testOfJob": both("job", OWN_JOB, CONTROL_INSTANCE_JOB, { watch }),
    "runs.list": [
      [{}, GRANTED],
      [{ jobId: personal.job }, GRANTED],
    ],
    "runs.get": both("run", OWN_JOB, SEE_INSTANCE_JOB),
    "runs.cancel": both("run", OWN_JOB, CONTROL_INSTANCE_JOB),
    "dryRuns.create": [
      [job, GRANTED],
      [{ ...job, check: "true" }, OWNER],
      [{ ...job, scope: "instance" }, OWNER],
      [{ ...job, notifyChannelId: instance.channel }, OWNER],
      [{ jobId: personal.job }, OWN_JOB],
      [
        { jobId: personal.job, check: "true" },
        { ...OWN_JOB, member: 403 },
      ],
      [{ jobId: instance.job }, CONTROL_INSTANCE_JOB],
    ],
    "dryRuns.get": [[{ id: personal.dryRun }, OWN_JOB]],
    "dryRuns.cancel": [[{ id: personal.dryRun }, OWN_JOB]],
    "deliveries.resend": both("delivery", OWN_JOB, CONTROL_INSTANCE_JOB),

    "usage.get": usage,
    "usage.export": usage,
    "usage.ofJob": both("job", OWN_JOB, SEE_INSTANCE_JOB),
    "usage.estimate": [
      [{ schedule: "hourly" }, GRANTED],
      ...both("job", OWN_JOB, SEE_INSTANCE_JOB, { schedule: "hourly" }),
    ],

    "handovers.recipients": [[{}, GRANTED]],
    "handovers.list": [[{}, GRANTED]],
    "handovers.offer": [[{ id: personal.job, userId: accounts.other }, OWN_JOB]],
    "handovers.accept": [[{ id: offered, revision: 1 }, row(404, 404, 404, 403, "yes")]],
    "handovers.withdraw": [[{ id: offered }, row(404, 404, "yes", 403, "yes")]],

    "conversations.list": [[{}, ACCOUNTS]],
    "conversations.get": both("conversation", OWN, SEE_INSTANCE),
    "conversations.messages": both("conversation", OWN, SEE_INSTANCE),
    "conversations.markRead": both("conversation", OWN, SEE_INSTANCE),
    "conversations.create": [[{ title: "New" }, ACCOUNTS]],
    "conversations.update": both("conversation", OWN, CONTROL_INSTANCE, { title: "Renamed" }),
    "conversations.send": both("conversation", OWN, CONTROL_INSTANCE, { text: "/jobs" }),
    "conversations.startTurn": both("conversation", OWN, CONTROL_INSTANCE, { text: "/jobs" }),
    "conversations.follow": both("conversation", OWN, SEE_INSTANCE),
    "conversations.stop": both("conversation", OWN, CONTROL_INSTANCE),
    "conversations.remove": both("conversation", OWN, CONTROL_INSTANCE),

    "projects.list": [[{}, ACCOUNTS]],
    "projects.sandbox": [[{}, ACCOUNTS]],
    "projects.get": [[project, SEE_PROJECT]],
    "projects.create": [
      [{ name: "New", kind: "managed" }, ACCOUNTS],
      [{ name: "New", kind: "managed", network: true }, ADMINS],
      [{ name: "New", kind: "host", path: team.projects.hostFolder }, OWNER],
    ],
    "projects.update": [
      [{ ...project, name: "Renamed" }, MANAGE_PROJECT],
      [{ ...project, ownerId: accounts.ungranted }, MANAGE_PROJECT],
      [{ ...project, network: true }, row("yes", "yes", 403, 403, 404)],
      [
        { ...project, network: false },
        { ...SEE_PROJECT, ungranted: 403 },
      ],
    ],
    "projects.remove": [[project, MANAGE_PROJECT]],
    "projects.candidates": [[project, MANAGE_PROJECT]],
    "projects.addMember": [[{ ...project, userId: accounts.owner }, MANAGE_PROJECT]],
    "projects.removeMember": [[{ ...project, userId: accounts.ungranted }, IN_PROJECT]],
    "projectFiles.list": [
      [project, IN_PROJECT],
      [{ id: team.projects.host }, row("yes", 403, 404, 404, 404)],
    ],
    "projectFiles.read": [[file, IN_PROJECT]],
    "projectFiles.download": [[file, IN_PROJECT]],
    "projectFiles.write": [[{ ...file, content: "New" }, IN_PROJECT]],
    "projectFiles.remove": [[file, IN_PROJECT]],

    "skills.list": [[{}, ACCOUNTS]],
    "skills.get": both("skill", OWN, ACCOUNTS),
    "skills.create": [
      [skill, ACCOUNTS],
      [{ ...skill, scope: "instance" }, OWNER],
    ],
    "skills.update": [
      ...both("skill", OWN, OWNER, skill),
      [
        { id: personal.skill, scope: "instance" },
        { ...OWN, member: 403 },
      ],
    ],
    "skills.remove": both("skill", OWN, OWNER),

    "agents.list": [[{}, ACCOUNTS]],
    "agents.tools": [[{}, ACCOUNTS]],
    "agents.get": both("agent", OWN, ACCOUNTS),
    "agents.create": [
      [{ name: "New" }, ACCOUNTS],
      [{ name: "New", scope: "instance" }, OWNER],
    ],
    "agents.update": both("agent", OWN, OWNER, { tools: { CronAdd: "allow" } }),
    "agents.remove": both("agent", OWN, OWNER),
    "approvals.list": [[{}, ACCOUNTS]],
    "approvals.get": both("approval", OWN, row("yes", 404, 404, 404, 404)),
    "approvals.decide": both("approval", OWN, row("yes", 404, 404, 404, 404), { decision: "approve" }),

    "secrets.list": [[{}, ACCOUNTS]],
    "secrets.get": [[{ id: personal.secret }, OWN]],
    "secrets.ofJob": both("job", OWN_JOB, SEE_INSTANCE_JOB),
    "secrets.create": [[{ name: "NEW", value: "a new value" }, ACCOUNTS]],
    "secrets.update": [[{ id: personal.secret, jobIds: [personal.job] }, OWN]],
    "secrets.resume": [[{ id: personal.secret }, OWN]],
    "secrets.remove": [[{ id: personal.secret }, OWN]],

    "channels.list": [[{}, ACCOUNTS]],
    "channels.kinds": [[{}, ACCOUNTS]],
    "channels.create": [
      [{ ...channel, scope: "personal" }, ACCOUNTS],
      [{ ...channel, scope: "instance" }, ADMINS],
      [{ ...channel, scope: "instance", open: true }, OWNER],
    ],
    "channels.update": [
      ...channels({ name: "Renamed" }),
      [
        { id: instance.channel, open: true },
        { ...SEE_INSTANCE, admin: 403 },
      ],
    ],
    "channels.get": seenChannels,
    "channels.undelivered": seenChannels,
    "channels.resend": seenChannels,
    "channels.confirm": channels({ code: "1" }),
    "channels.chats": [[{ kind: "discord", config: team.bot }, ADMINS]],
    "channels.listener": channels(),
    "channels.remove": channels(),
    "channels.test": channels(),

    "providers.models": [[{}, ACCOUNTS]],
    "providers.list": [[{}, ADMINS]],
    "providers.get": [[{ id: provider.id }, ADMINS]],
    "providers.create": [[{ name: "new", kind: "openai", baseUrl: provider.url, models: ["a"] }, ADMINS]],
    "providers.update": [[{ id: provider.id, maxConcurrent: 3 }, ADMINS]],
    "providers.remove": [[{ id: provider.id }, ADMINS]],
    "providers.jobs": [[{ id: provider.id }, ADMINS]],
    "providers.test": [[{ id: provider.id }, ADMINS]],
    "providers.discover": [[{ kind: "openai-compatible", baseUrl: provider.url }, ADMINS]],
    "settings.get": [[{}, ADMINS]],
    "settings.heartbeat": [[{}, ADMINS]],
    "webSearch.get": [[{}, ADMINS]],
    "webSearch.set": [[{ kind: "searxng", url: provider.url }, ADMINS]],
    "webSearch.test": [[{ kind: "searxng", url: provider.url }, ADMINS]],
    "settings.update": [[{ timezone: "Asia/Tokyo" }, ADMINS]],
    "plugins.list": [[{}, ADMINS]],
    "plugins.install": [[{ id: "web" }, ADMINS]],
    "plugins.update": [[{ id: "web", enabled: false }, ADMINS]],
    "plugins.uninstall": [[{ id: "web" }, ADMINS]],
    "mcpServers.get": [[{ id: "local" }, ADMINS]],
    "mcpServers.test": [[{ id: "remote" }, ADMINS]],
    "mcpServers.create": [
      [{ name: "new", connection: provider.url }, ADMINS],
      [{ name: "new", connection: "true" }, OWNER],
    ],
    "mcpServers.update": [
      [{ id: "remote", timeoutSeconds: 5 }, ADMINS],
      [{ id: "remote", connection: "true" }, OWNER],
      [{ id: "local", env: { LEVEL: "debug" } }, OWNER],
      [{ id: "local", connection: provider.url }, OWNER],
    ],
    "audit.list": [[{ limit: 500 }, ADMINS]],

    "users.list": [[{}, ADMINS]],
    "users.get": [[{ id: accounts.member }, ADMINS]],
    "users.create": [
      [person, ADMINS],
      [{ ...person, role: "admin", grants: ["host"] }, OWNER],
      [{ ...person, grants: ["host"] }, row(403, 403, 403, 403, 403)],
    ],
    "users.update": [
      [{ id: accounts.member, disabled: true }, ADMINS],
      [{ id: accounts.member, role: "admin" }, ADMINS],
      [{ id: accounts.admin, role: "member" }, OWNER],
      [{ id: accounts.admin, disabled: true }, OWNER],
      [{ id: accounts.member, budget: { tokensPerMonth: 1000 } }, ADMINS],
      [{ id: accounts.admin, budget: null }, OWNER],
      [{ id: accounts.owner, name: "Renamed" }, OWNER],
    ],
    "users.remove": [[{ id: accounts.invited }, ADMINS]],
    "users.reinvite": [[{ id: accounts.invited }, ADMINS]],
    "users.grant": grants,
    "users.revoke": grants,
    "users.makeOwner": [[{ id: accounts.member }, OWNER]],
  };
}

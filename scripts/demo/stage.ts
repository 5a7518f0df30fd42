import { randomBytes } from "node:crypto";
import type { Client } from "@/cli/remote/connect";
import type { Environment } from "@/lib/runtime/environment";
import { startSite } from "./site";
import { addTeam, type Team } from "./team";

/** What the sample jobs refer to. */
export interface Stage {
  team: Team;
  site: string;
  channelId: string;
  brokenChannelId: string;
  projectId: string;
  holidayCalendarId: string;
}

const SKILL = `---
name: stand-up-notes
description: Turns the notes in a project into a short stand-up summary
---
Read the notes that the params name. List what is done, what is next and what is blocked, one line each.`;

const FILES = {
  "README.md": "# Team reports\n\nA sample project. Its jobs read the notes and keep the reports.\n",
  "notes/this-week.md":
    "- Done: the new sign-up form\n- Next: the invoice export\n- Blocked: the mail quota\n",
  "tickets.csv":
    "id,subject,state\n101,Export is slow,open\n102,Wrong time zone,closed\n103,No receipt,open\n",
};

export async function setStage(environment: Environment, password: string): Promise<Stage> {
  const [team, site] = await Promise.all([addTeam(environment, password), startSite()]);
  const { client } = team.owner;
  const addChannel = async (name: string, path: string): Promise<string> =>
    (await client.channels.create({ name, kind: "webhook", config: { url: site + path }, open: true })).id;
  const channelId = await addChannel("Sample receiver", "/hook");
  const brokenChannelId = await addChannel("Retired receiver", "/gone");

  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await client.settings.update({
    timezone: Intl.supportedValuesOf("timeZone").includes(timeZone) ? timeZone : "UTC",
    allowedPrivateHosts: [new URL(site).host],
    approvalMinutes: 1_440,
    jobsPerAccount: 50,
  });
  const holidays = await client.holidays.create({ name: "Office closed", dates: "1 Jan, 1 May, 25 Dec" });
  await addAgent(client);
  return {
    team,
    site,
    channelId,
    brokenChannelId,
    projectId: await addProject(team),
    holidayCalendarId: holidays.id,
  };
}

async function addAgent({ skills, agents, secrets }: Client): Promise<void> {
  await skills.create({ content: SKILL });
  const agent = await agents.create({
    name: "Reporter",
    instructions: "Write for a busy team: the main point first, then at most five short lines.",
    tools: { RunCommand: "ask" },
  });
  const value = randomBytes(16).toString("hex");
  await secrets.create({
    name: "STATUS_PAGE_KEY",
    value,
    hosts: ["status.example.com"],
    agentIds: [agent.id],
  });
}

async function addProject({ owner, member }: Team): Promise<string> {
  const { projects, projectFiles } = owner.client;
  const { id } = await projects.create({ name: "Team reports" });
  await projects.addMember({ id, userId: member.id });
  for (const [path, content] of Object.entries(FILES)) await projectFiles.write({ id, path, content });
  return id;
}

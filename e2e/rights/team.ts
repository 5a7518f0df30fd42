import { mkdir, rm, writeFile } from "node:fs/promises";
import { onTestFinished } from "vitest";
import { issuePasswordLink } from "@/lib/accounts/password-links";
import { openApproval } from "@/lib/approvals/approvals.sql";
import { newId } from "@/lib/base/ids";
import { NOBODY } from "@/lib/policy/actor";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import { makeTempFolder } from "../support/temp-folder";
import { startStandIn } from "../support/channels";
import type { Workbench } from "../support/workbench";

/** In every text that is the member's own. Nobody else may ever be shown it. */
export const PRIVATE = "confidential";

/** Seven callers, and one of everything that they could act on. The member owns all that is personal. */
export async function assembleTeam(bench: Workbench) {
  const owner = bench.api;
  const admin = await bench.addAccount("admin", "admin");
  const member = await bench.addAccount("member", "member");
  const ungranted = await bench.addAccount("ungranted", "member", []);
  const other = await bench.addAccount("other", "member");
  const disabled = await bench.addAccount("disabled", "admin");
  await owner.patch(`/users/${disabled.id}`, { disabled: true });
  const secondAdmin = await bench.addAccount("second", "admin");
  const invited = await owner.post<any>("/users", { email: "invited@example.com", name: "Invited" });

  const provider = await bench.addModel();
  const instanceChannel = await bench.addWebhook("closed");
  const openChannel = await bench.addWebhook("open");
  await owner.patch(`/channels/${openChannel.id}`, { open: true });
  const personalChannel = await bench.addWebhook(PRIVATE, member);

  /** A job with a result that waits in the outbox, a missed-slots alert and a queued run. */
  async function jobWithHistory(as: typeof owner, text: string, fields: object) {
    const job = await bench.addJob({ name: text, message: text, webhook: true, ...fields }, as);
    await bench.makeDue([job], new Date(Date.now() - 3_700_000));
    await bench.tickAt(Date.now());
    const [finished] = await bench.runsOf(job, as);
    const busy = await bench.addJob({ name: text, prompt: text, ...fields }, as);
    const queued = await as.post<any>(`/jobs/${busy.id}/run`);
    const ids: Record<"job" | "run" | "delivery" | "conversation", string> = {
      job: job.id,
      run: queued.id,
      delivery: finished.deliveries[0].id,
      conversation: job.route.conversationId,
    };
    return ids;
  }

  async function addSkill(as: typeof owner, name: string, scope: string) {
    const content = `---\nname: ${name}\ndescription: ${name}\n---\n${name}`;
    return (await as.post<{ id: string }>("/skills", { content, scope })).id;
  }

  const server = { name: "remote", connection: `${provider.url}/no-server` };
  await owner.post("/mcp-servers", server);
  await owner.post("/mcp-servers", { name: "local", connection: "true" });
  async function agentWithRequest(as: typeof owner, name: string, scope: string) {
    const request = { id: newId(), tool: "CronAdd", input: name, summary: name, reason: name };
    const asker = { ownerId: scope === "instance" ? NOBODY : as.id, askedBy: name };
    await openApproval(bench.sql, request, asker, DEFAULT_SETTINGS);
    return { agent: (await as.post<{ id: string }>("/agents", { name, scope })).id, approval: request.id };
  }

  // The member's project, which the member with no grant is in too.
  const project = (await member.post<{ id: string }>("/projects", { name: "Reports" })).id;
  await member.put(`/projects/${project}/members/${ungranted.id}`);
  const hostFolder = await makeTempFolder();
  onTestFinished(() => rm(hostFolder, { recursive: true }));
  const hostProject = await owner.post<{ id: string }>("/projects", {
    name: "Host",
    kind: "host",
    path: hostFolder,
  });

  const offered = await bench.addJob({ name: "On offer" }, member);
  await member.put(`/jobs/${offered.id}/handover`, { userId: other.id });

  const holidays = await owner.post<{ id: string }>("/holiday-calendars", {
    name: "Office",
    dates: "25 Dec",
  });

  return {
    holidays: holidays.id,
    tokens: {
      owner: owner.token,
      admin: admin.token,
      member: member.token,
      ungranted: ungranted.token,
      other: other.token,
      disabled: disabled.token,
      nobody: undefined,
    },
    accounts: {
      owner: owner.id,
      admin: secondAdmin.id,
      member: member.id,
      other: other.id,
      ungranted: ungranted.id,
      invited: invited.id as string,
    },
    personal: {
      ...(await jobWithHistory(member, PRIVATE, { notifyChannelId: personalChannel.id })),
      ...(await agentWithRequest(member, PRIVATE, "personal")),
      channel: personalChannel.id,
      skill: await addSkill(member, PRIVATE, "personal"),
      secret: (
        await member.post<any>("/secrets", {
          name: "KEY",
          value: "a long value",
          hosts: [`${PRIVATE}.example.com`],
        })
      ).id as string,
      dryRun: (await member.post<any>("/dry-runs", { name: PRIVATE, schedule: "hourly", message: PRIVATE }))
        .id as string,
      token: (await member.post<any>("/tokens", { name: PRIVATE })).id as string,
    },
    instance: {
      ...(await jobWithHistory(owner, "Shared", { scope: "instance", notifyChannelId: instanceChannel.id })),
      ...(await agentWithRequest(owner, "Shared", "instance")),
      channel: instanceChannel.id,
      skill: await addSkill(owner, "shared", "instance"),
    },
    openChannel: openChannel.id,
    projects: { managed: project, host: hostProject.id, hostFolder },
    /** Undoing a transaction does not bring back a file. */
    async restoreFiles() {
      const folder = `${bench.environment.home}/projects/${project}`;
      await mkdir(folder, { recursive: true });
      await writeFile(`${folder}/note`, "Shared");
    },
    offered: offered.id,
    provider,
    bot: (await startStandIn("discord")).config,
    link: new URL(await issuePasswordLink(bench.sql, "http://belfry", invited.id, 1)).searchParams.get(
      "token",
    )!,
  };
}

export type Team = Awaited<ReturnType<typeof assembleTeam>>;
export type Caller = keyof Team["tokens"];

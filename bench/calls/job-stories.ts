import type { Person } from "@/bench/stock/people";
import { openApproval } from "@/lib/approvals/approvals.sql";
import { newId } from "@/lib/base/ids";
import { one } from "@/lib/db/database";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import type { Call } from "./call";

/** Calls that follow from each other, and leave the instance much as it was. */
export type Story = (call: Call, person: Person) => Promise<void>;

const JOB = { name: "Timed", schedule: "daily 09:00", prompt: "Say hello." };

export const JOB_STORIES: Record<string, Story> = {
  async job(call, { job }) {
    await call("schedules.preview", { schedule: "weekdays 09:00" });
    await call("usage.estimate", { id: job, schedule: "hourly" });
    const { id } = await call("jobs.create", { ...JOB, webhook: true });
    await call("jobs.update", { id, name: "Renamed", schedule: "daily 10:00" });
    await call("jobs.rotateWebhook", { id });
    await call("memory.set", { id, text: "A note." });
    await call("runs.cancel", { id: (await call("jobs.run", { id })).id });
    await call("jobs.remove", { id });
    await call("jobs.remove", { id: (await call("templates.createJob", { template: "stand-up" })).id });
    await call("jobs.update", { id: job, enabled: false }, { as: "pausing" });
    await call("jobs.update", { id: job, enabled: true }, { as: "resuming" });
  },

  async trial(call, { who, job, webhook }) {
    const { id } = await call("dryRuns.create", JOB);
    await call("dryRuns.get", { id });
    await call("dryRuns.cancel", { id });
    // A member's watch may not reach the stand-in, which has a private address.
    if (who !== "owner") return;
    const watch = { kind: "uptime", url: webhook.url };
    await call("watches.test", { watch });
    await call("watches.testOfJob", { id: job, watch });
  },

  async files(call) {
    const crontab = { content: `@daily echo ${newId()}` };
    await call("imports.plan", crontab);
    await call("jobDefinitions.plan", { jobs: [JOB] });
    for (const [name, input] of Object.entries({
      "imports.create": crontab,
      "jobDefinitions.apply": { jobs: [JOB] },
    })) {
      const { jobs } = await call<{ jobs: { jobId: string | null }[] }>(name, input);
      for (const { jobId } of jobs) if (jobId) await call("jobs.remove", { id: jobId });
    }
  },

  async answering(call, { id: ownerId, who, instance }) {
    const { sql } = instance.postgres;
    const request = { id: newId(), tool: "CronAdd", input: "{}", summary: "Add a job", reason: "It asks." };
    await openApproval(sql, request, { ownerId, askedBy: "Timed" }, DEFAULT_SETTINGS);
    await call("approvals.get", { id: request.id });
    await call("approvals.decide", { id: request.id, decision: "deny" });
    await call("alerts.markRead");
    // Only the instance's channel leads to a stand-in.
    if (who !== "owner") return;
    const ofInstance = `select id from deliveries where "ownerId" not in (select id from users) limit 1`;
    await call("deliveries.resend", await one(sql<{ id: string }>(ofInstance)));
  },

  async chat(call, { conversation }) {
    await call("conversations.markRead", { id: conversation });
    const { id } = await call("conversations.create", { title: "Timed" });
    await call("conversations.update", { id, title: "Renamed" });
    await call("conversations.send", { id, text: "/jobs" }, { as: "/jobs" });
    await call("conversations.send", { id, text: "/status" }, { as: "/status" });
    await call("conversations.startTurn", { id, text: "/help" });
    await call("conversations.stop", { id });
    await call("conversations.remove", { id });
  },
};

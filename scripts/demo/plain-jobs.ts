import { NOTHING_NEW, type Episode, type Sample } from "./sample";
import type { Stage } from "./stage";

function priceChange(ago: number): Episode {
  if (ago % 9 !== 1) return NOTHING_NEW;
  const checkOutput = `\`\`\`diff\n- Price: $${250 + ago}\n+ Price: $${240 + ago}\n\`\`\``;
  return { checkOutput, output: `The price changed.\n\n${checkOutput}` };
}

function diskSpace(ago: number): Episode {
  const checkOutput = `${61 - Math.floor(ago / 24)}% used`;
  if (ago === 30)
    return { status: "skipped", reason: "missed", error: "1 slot passed while no worker was running." };
  return { checkOutput, output: `Disk space:\n\n${checkOutput}` };
}

function backup(ago: number): Episode {
  if (ago > 2)
    return { checkOutput: "backup.tar.gz", output: "Last night's backup is there.\n\nbackup.tar.gz" };
  const checkOutput = "ls: cannot access 'backup.tar.gz': No such file or directory";
  return {
    status: "failed",
    reason: "check",
    error: `The check ended with exit code 2: ${checkOutput}`,
    checkOutput,
  };
}

/** These need no model, so they really run. Their checks only read, and their watches look at the demo's own site. */
export function plainJobs({ site, channelId, brokenChannelId, projectId }: Stage): Sample[] {
  const sent = { notifyChannelId: channelId };
  const timesheets = "Timesheets are due today.";
  const stretch = "Time to stretch.";
  const mailbox = {
    kind: "mail",
    url: "imaps://imap.example.com",
    username: "owner",
    password: "not-a-real-password",
  } as const;
  return [
    { job: { name: "Deploy finished", message: "A deploy has finished:", webhook: true, ...sent } },
    {
      job: {
        name: "New invoices",
        schedule: "every 1h",
        message: "New mail:",
        watch: mailbox,
        enabled: false,
      },
    },
    { job: { name: "Renew the domain", schedule: "in 3d", message: "Renew example.com today." } },
    {
      job: {
        name: "Tea is ready",
        schedule: "in 4m",
        message: "A one-shot runs once, and then removes itself.",
      },
    },
    {
      job: { name: "Belfry's status", schedule: "hourly :15", hours: "8-18", slash: "/status" },
      runsAtStart: true,
    },
    {
      job: { name: "Forward the status", message: "The latest status:", ...sent },
      follows: "Belfry's status",
    },
    {
      job: {
        name: "Timesheet reminder",
        schedule: "weekly fri 15:00",
        scope: "instance",
        message: timesheets,
        notifyChannelId: brokenChannelId,
      },
      runsAtStart: true,
    },
    {
      by: "member",
      job: { name: "Stretch break", schedule: "every 2h", hours: "9-17", message: stretch },
      past: { days: 14, episode: () => ({ output: stretch }) },
    },
    {
      job: {
        name: "Nightly backup",
        schedule: "0 3 * * *",
        projectId,
        check: "ls backup.tar.gz",
        message: "Last night's backup is there.",
      },
      past: { days: 42, episode: backup },
    },
    {
      job: {
        name: "Disk space",
        schedule: "every 1h",
        check: `df -P / | awk 'NR == 2 { print $5, "used" }'`,
        message: "Disk space:",
      },
      past: { days: 4, episode: diskSpace },
    },
    {
      job: {
        name: "Shop uptime",
        schedule: "every 5m",
        message: "The shop:",
        watch: { kind: "uptime", url: site },
        ...sent,
      },
      past: { days: 0.25, episode: () => NOTHING_NEW },
      runsAtStart: true,
    },
    {
      job: {
        name: "New releases",
        schedule: "every 5m",
        message: "New:",
        watch: { kind: "feed", url: `${site}/releases.xml` },
      },
      runsAtStart: true,
    },
    {
      job: {
        name: "Desk price",
        schedule: "every 1m",
        message: "The price changed.",
        watch: { kind: "page", url: site, selector: "main" },
        ...sent,
      },
      past: { days: 1 / 48, episode: priceChange },
      runsAtStart: true,
    },
    {
      job: {
        name: "Server clock",
        schedule: "every 1m",
        check: "sleep 3; date",
        message: "This run is real. The server's time:",
        ...sent,
      },
      runsAtStart: true,
    },
  ];
}

import { eachItem } from "@/cli/cron/pages";
import type { Client, Outputs } from "@/cli/remote/connect";
import { counted } from "@/lib/base/text";
import { STALLED_AFTER_SECONDS } from "@/lib/scheduler/stall";
import { failed, ok, warning, type Finding } from "./finding";

const MOST_SKEW_MS = 2_000;

interface Reading {
  status: Outputs["instance"]["status"];
  /** By this machine's clock, just before and after the database told its time. */
  askedAt: number;
  answeredAt: number;
}

export function checkWorkers({ status: { held, workers, overdueSeconds } }: Reading): Finding {
  if (held)
    return failed(
      "workers",
      "This instance was restored, and is held.",
      "Stop the original, then run `belfry release`.",
    );
  const alive = workers.filter((worker) => worker.alive).length;
  if (alive === 0)
    return failed(
      "workers",
      "None is running, so no job runs.",
      "Run `belfry start` or `belfry worker`, and read its log.",
    );
  if (overdueSeconds < STALLED_AFTER_SECONDS)
    return ok("workers", `${counted(alive, "worker is", "workers are")} running.`);
  return warning(
    "workers",
    `A slot is ${Math.floor(overdueSeconds)} s overdue.`,
    "Unless they are catching up after downtime, read their logs.",
  );
}

export function checkClock({ status, askedAt, answeredAt }: Reading): Finding {
  const told = status.now.getTime();
  const skewMs = Math.max(askedAt - told, told - answeredAt, 0);
  if (skewMs <= MOST_SKEW_MS)
    return ok("clock", `The database's agrees with this machine's: ${status.now.toISOString()}.`);
  return warning(
    "clock",
    `The database's, which slots go by, is ${Math.round(skewMs / 1000)} s ${told > answeredAt ? "ahead of" : "behind"} this machine's.`,
    "Turn time synchronisation on, on both: `sudo timedatectl set-ntp true`.",
  );
}

export async function checkProviders(client: Client): Promise<Finding[]> {
  const findings: Promise<Finding>[] = [];
  for await (const { id, name } of eachItem((page) => client.providers.list(page))) {
    const check = `provider ${name}`;
    findings.push(
      client.providers
        .test({ id })
        .then((test) => (test.ok ? ok(check, `${test.model} answered.`) : failed(check, test.message))),
    );
  }
  if (findings.length > 0) return Promise.all(findings);
  return [
    warning(
      "providers",
      "There is none, so only message and slash jobs work.",
      "Add one under Settings → Models.",
    ),
  ];
}

export async function checkChannels(client: Client, send: boolean): Promise<Finding[]> {
  async function judge({
    id,
    name,
    lastError,
    lastSentAt,
  }: Outputs["channels"]["list"]["items"][number]): Promise<Finding> {
    const check = `channel ${name}`;
    const error = send ? (await client.channels.test({ id })).error : lastError;
    if (error)
      return failed(check, error, "Mend it under Settings → Channels, and send a test there or with --send.");
    if (send) return ok(check, "It took a test message.");
    return lastSentAt
      ? ok(check, `It last took a message at ${lastSentAt.toISOString()}.`)
      : warning(check, "Nothing has been sent on it yet.", "Try it with `belfry doctor --send`.");
  }

  const findings: Promise<Finding>[] = [];
  for await (const channel of eachItem((page) => client.channels.list(page))) {
    if (channel.manageable) findings.push(judge(channel));
  }
  return findings.length > 0
    ? Promise.all(findings)
    : [ok("channels", "There is none, so results stay in the app.")];
}

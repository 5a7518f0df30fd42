import { writeFile } from "node:fs/promises";
import path from "node:path";
import { timeCommand, type TimedCommand } from "@/bench/belfry/command";
import { COMMAND, type Instance, startInstance } from "@/bench/belfry/instance";
import { counted, type Figure } from "@/bench/report/figure";
import { makeScratchFolder } from "@/bench/rig/folder";
import { withCleanUp } from "@/bench/rig/lifetime";
import { Program } from "@/bench/rig/program";
import { freePort } from "@/e2e/support/instance";
import { type Plan, repeat } from "./scenario";

const JOBS = 10_000;

type Step = "imported" | "listed" | "exported" | "compared" | "applied";

/** How long a person waits for a command, from its start to its end. Each round has new instances. */
export async function waiting(plan: Plan): Promise<Figure[]> {
  const count = plan.sized(JOBS);
  const rounds = await repeat(plan.rounds, () => withCleanUp(() => moveJobs(count)));
  const line = (label: string, key: Step, atMost?: number): Figure => {
    return {
      label,
      unit: "ms",
      rounds: rounds.map((round) => round[key]),
      target: atMost ? { atMost } : undefined,
    };
  };
  return [
    {
      label: "A second start, until it is ready",
      unit: "ms",
      rounds: await laterStarts(plan),
      target: { atMost: 3_000 },
    },
    line(`\`cron import\` of ${counted(count)} jobs`, "imported", 5_000),
    line("`cron list` among them", "listed", 300),
    line("`cron export` of them", "exported"),
    line("`cron apply` of that, with nothing to change", "compared"),
    line("`cron apply` of that, on an empty instance", "applied"),
  ];
}

async function moveJobs(count: number): Promise<Record<Step, number>> {
  const folder = await makeScratchFolder();
  const [crontab, yaml] = [path.join(folder, "crontab"), path.join(folder, "jobs.yaml")];
  const lines = Array.from({ length: count }, (_, job) => `${job % 60} ${job % 24} * * * echo ${job}`);
  await writeFile(crontab, lines.join("\n"));
  const [here, there] = [await startInstance(), await startInstance()];
  // A web server loads its routes at the first request.
  for (const instance of [here, there]) await cron(instance, ["list"], "no jobs");

  const all = counted(count);
  const imported = await cron(here, ["import", crontab, "--scope", "instance"], `Imported ${all} job`);
  const listed = await cron(here, ["list"], "paused");
  const exported = await cron(here, ["export"], "jobs:");
  await writeFile(yaml, exported.stdout);
  const compared = await cron(here, ["apply", yaml], `0 new, 0 changed, ${all} unchanged`);
  const applied = await cron(there, ["apply", yaml], `${all} new`);
  return {
    imported: imported.ms,
    listed: listed.ms,
    exported: exported.ms,
    compared: compared.ms,
    applied: applied.ms,
  };
}

function cron({ variables }: Instance, args: string[], expected: string): Promise<TimedCommand> {
  return timeCommand(variables, ["cron", ...args], expected);
}

/** With the embedded database. The first start, which makes it, is left out. */
async function laterStarts({ rounds }: Plan): Promise<number[]> {
  const variables = { BELFRY_HOME: await makeScratchFolder(), PORT: String(await freePort()) };
  const times = await repeat(rounds + 1, async () => {
    const began = performance.now();
    const launcher = new Program("belfry start", [process.execPath, COMMAND, "start"], variables);
    await launcher.printed(/Belfry is ready/);
    const ms = performance.now() - began;
    await launcher.stop();
    return ms;
  });
  return times.slice(1);
}

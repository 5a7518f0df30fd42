import { writeFile } from "node:fs/promises";
import path from "node:path";
import { timeCommand } from "@/bench/belfry/command";
import { labelOf } from "@/bench/calls/call";
import type { Figure } from "@/bench/report/figure";
import { Timings } from "@/bench/report/timings";
import { makeScratchFolder } from "@/bench/rig/folder";
import type { Variables } from "@/bench/rig/program";
import { gatherPeople, type Person, startWorkers } from "@/bench/stock/people";
import { newId } from "@/lib/base/ids";
import type { Plan } from "./scenario";

type Run = (
  args: string[],
  options?: { as?: string; holds?: string; variables?: Variables },
) => Promise<string>;

/** Each command that meets stored data, from its start to its end. `waiting` has those that start Belfry. */
export async function commands(plan: Plan): Promise<Figure[]> {
  const people = await gatherPeople(plan);
  const owners = people.filter(({ who }) => who === "owner");
  const folder = await makeScratchFolder();
  const lists = new Timings("uses of `cron list`", { by: "median", ms: 300 });
  const others = new Timings("other commands", { by: "median" });
  const bulk = new Timings("commands that read everything", { by: "median" });
  const isWanted = (group: string): boolean => plan.only?.test(group) ?? true;

  function runner(person: Person, timings: Timings): Run {
    const own = { ...person.instance.variables, BELFRY_TOKEN: person.token };
    return async (args, { as, holds, variables = own } = {}) => {
      const { ms, stdout } = await timeCommand(variables, args, holds);
      timings.add(labelOf(person, args.slice(0, args[0] === "cron" ? 2 : 1).join(" "), as), person.size, ms);
      return stdout;
    };
  }

  await startWorkers(people);
  for (let round = 0; round < plan.rounds; round++) {
    for (const person of isWanted("lists") ? people : []) await list(runner(person, lists), person);
    if (round % 2 === 1 || !isWanted("others")) continue;
    for (const person of owners) await steer(runner(person, others), person, folder);
  }
  for (const person of isWanted("bulk") ? owners : []) await moveAll(runner(person, bulk), folder);
  return [lists.figures(false), others.figures(plan.only !== undefined), bulk.figures(true)].flat();
}

async function list(run: Run, { who, job, jobName }: Person): Promise<void> {
  await run(["cron", "list"], { holds: "active" });
  if (who === "owner") await run(["cron", "list", "--search", jobName], { as: "a search", holds: job });
}

async function steer(run: Run, { email, jobName }: Person, folder: string): Promise<void> {
  await run(["cron", "preview", "weekdays 09:00"]);
  await run(["cron", "runs"]);
  for (const verb of ["show", "runs", "disable", "enable"])
    await run(["cron", verb, jobName], { as: "by name" });
  // Every job's prompt has this word.
  await run(["cron", "add", "daily 09:00", "--name", "morning", "--text", "Hello"]);
  await run(["cron", "run", "morning", "--wait"], { holds: "Hello" });
  await run(["cron", "remove", "morning"]);

  const file = path.join(folder, newId());
  await writeFile(file, "@daily date");
  await run(["cron", "import", file, "--dry-run"]);
  await run(["token", "create", "--email", email]);
  await run(["reset-password", "--email", email]);
  await run(["doctor"]);
}

async function moveAll(run: Run, folder: string): Promise<void> {
  const [yaml, backup, home] = ["jobs.yaml", "backup.tar.gz", newId()].map((name) =>
    path.join(folder, name),
  ) as [string, string, string];
  const { jobs } = JSON.parse(await run(["cron", "export", "--json"], { as: "JSON" })) as { jobs: object[] };
  await run(["cron", "export"], { holds: "jobs:" });
  const changed = jobs.slice(0, jobs.length / 90).map((job) => ({ ...job, timeoutSeconds: 60 }));
  await writeFile(yaml, JSON.stringify({ jobs: changed }));
  await run(["cron", "apply", yaml, "--dry-run"], { as: "changing a hundredth", holds: " 0 unchanged" });
  await run(["backup", backup, "--with-key", "--force"]);
  await run(["restore", backup], { variables: { BELFRY_HOME: home } });
}

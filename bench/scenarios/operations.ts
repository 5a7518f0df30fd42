import { callsBy, labelOf, OPERATIONS } from "@/bench/calls/call";
import { JOB_STORIES } from "@/bench/calls/job-stories";
import { OWN_STORIES } from "@/bench/calls/own-stories";
import { OWNER_STORIES } from "@/bench/calls/owner-stories";
import { readsBy } from "@/bench/calls/reads";
import { useTools } from "@/bench/calls/tools";
import type { Figure } from "@/bench/report/figure";
import { Timings } from "@/bench/report/timings";
import { gatherPeople, type Person, startWorkers } from "@/bench/stock/people";
import { TOOLS } from "@/lib/surfaces/tools/catalogue";
import { type Plan, repeat } from "./scenario";

const READS_A_ROUND = 4;

type Tell = (name: string, label: string, ms: number) => void;

/** Every operation through REST and every tool through MCP, with much stored, and how their times grow. */
export async function operations(plan: Plan): Promise<Figure[]> {
  const people = await gatherPeople(plan);
  const untimed = new Set([...OPERATIONS.keys(), ...TOOLS.map(({ name }) => name)]);
  const isWanted = (label: string): boolean => plan.only?.test(label) ?? true;

  /** The first pass only warms up. The people take turns, so that both sizes meet much the same machine. */
  async function measure(
    timings: Timings,
    passes: number,
    pass: (person: Person, tell: Tell) => Promise<void>,
  ): Promise<Figure[]> {
    for (let done = 0; done <= passes; done++) {
      for (const person of people) {
        await person.instance.postgres.sql("delete from rate_counts");
        await pass(person, (name, label, ms) => {
          untimed.delete(name);
          if (done > 0) timings.add(label, person.size, ms);
        });
      }
    }
    return timings.figures(plan.only !== undefined);
  }

  const reads = await measure(
    new Timings("reads", { by: "p95", ms: 50, growth: 2 }),
    plan.rounds,
    async (person, tell) => {
      const call = callsBy(person, tell);
      for (const { name, input, ...options } of readsBy(person))
        if (isWanted(labelOf(person, name, options.as)))
          await repeat(READS_A_ROUND, () => call(name, input, options));
    },
  );

  const changes = await measure(
    new Timings("other calls", { by: "median" }),
    plan.rounds,
    async (person, tell) => {
      const stories = { ...JOB_STORIES, ...OWN_STORIES, ...(person.who === "owner" && OWNER_STORIES) };
      for (const [name, story] of Object.entries(stories))
        if (isWanted(`story ${name}`)) await story(callsBy(person, tell), person);
    },
  );

  if (!isWanted("tools")) return [...reads, ...changes];
  // Not before, since they would take the runs that the stories cancel.
  await startWorkers(people);
  const tools = await measure(new Timings("tool calls", { by: "median" }), plan.rounds, useTools);

  if (untimed.size > 0 && !plan.only)
    throw new Error(`Add these to bench/calls: ${[...untimed].join(", ")}.`);
  return [...reads, ...changes, ...tools];
}

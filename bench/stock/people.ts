import { type Instance, startWorker } from "@/bench/belfry/instance";
import { untilDone } from "@/bench/belfry/round";
import { type StandIn, startDirectory, startModel, startWebhook } from "@/bench/stand-ins/stand-in";
import type { Size } from "@/bench/report/timings";
import { counted } from "@/bench/report/figure";
import type { Plan } from "@/bench/scenarios/scenario";
import { issueToken } from "@/lib/accounts/tokens";
import { one } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { emailOf } from "./accounts";
import { stockedInstance } from "./stock";

const JOBS = 100_000;

/** The owner sees the instance's jobs, which are nine in ten. The busy member has a tenth of all runs. */
const EMAILS = { owner: "owner@example.com", "busy member": emailOf(0), member: emailOf(1) };

type Things = Record<"id" | "job" | "jobName" | "run" | "conversation" | "channel" | "provider", string>;

/** Somebody on one of the two instances, with the oldest of each thing that is theirs. */
export interface Person extends Things {
  who: keyof typeof EMAILS;
  email: string;
  token: string;
  size: Size;
  instance: Instance;
  model: StandIn;
  webhook: StandIn;
  directory: StandIn;
}

/** Each of three people, on a tenth of the data and then on all of it. */
export async function gatherPeople({ sized, keep }: Plan): Promise<Person[]> {
  const [model, webhook, directory] = await Promise.all([startModel(), startWebhook(), startDirectory()]);
  const sizes = { tenth: sized(JOBS / 10), full: sized(JOBS) };
  console.log(`With ${counted(sizes.full)} jobs and ${counted(sizes.full * 10)} runs.\n`);
  const people: Person[] = [];
  for (const size of ["tenth", "full"] as const) {
    const instance = await stockedInstance(sizes[size], keep);
    for (const [who, email] of Object.entries(EMAILS) as [Person["who"], string][]) {
      const things = await thingsOf(instance, email);
      const { token } = await issueToken(instance.postgres.sql, things.id, "Benchmark");
      people.push({ ...things, who, email, token, size, instance, model, webhook, directory });
      if (who !== "owner") continue;
      await instance.api.patch(`/providers/${things.provider}`, { baseUrl: `${model.url}/v1` });
      await instance.api.patch(`/channels/${things.channel}`, { config: { url: webhook.url } });
    }
  }
  return people.toSorted((a, b) => a.who.localeCompare(b.who));
}

/** One for each instance, once it has caught up. From then on it runs the jobs as they fall due. */
export async function startWorkers(people: Person[]): Promise<void> {
  for (const instance of new Set(people.map((person) => person.instance))) {
    const worker = await startWorker(instance, {});
    await worker.whileAlive(untilDone(instance, Date.now()));
  }
}

function thingsOf({ postgres: { sql } }: Instance, email: string): Promise<Things> {
  return one(
    sql(
      `select u.id, j.id as job, j.name as "jobName", j."conversationId" as conversation,
         (select id from runs where "jobId" = j.id order by "scheduledFor" limit 1) as run,
         (select id from channels where "ownerId" = j."ownerId" order by id limit 1) as channel,
         (select id from providers where name = 'bench') as provider
       from users u, lateral (
         select * from jobs where "ownerId" = case role when 'owner' then '${NOBODY}' else u.id end order by id limit 1) j
       where email = $1`,
      [email],
    ),
  );
}

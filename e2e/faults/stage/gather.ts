import { commandLineOf } from "@/cli/system/processes";
import { one } from "@/lib/db/database";
import { readIfPresent } from "@/lib/runtime/data-folder";
import type { Evidence, JobStory, RunRecord, ToolCallRecord, Violation } from "../evidence";
import { LINGERER } from "./job-mix";
import type { Stage } from "./stage";

const ms = (column: string): string => `round(extract(epoch from r."${column}") * 1000)::float8`;

const RUNS = `
  select r.id, r."jobId", r.trigger, r.status, r.reason, ${ms("scheduledFor")} as slot, r."missedCount",
    ${ms("missedUntil")} as "missedUntil", r."startedAt" is not null as started, r."workerId", r.output,
    left(r."checkOutput", 100) as "checkOutput", exists (select from messages where id = r.id) as posted,
    (select coalesce(json_agg(d), '[]') from (
       select id, status, "unknownSends" from deliveries where "runId" = r.id) d) as deliveries
  from runs r`;

const TOOL_CALLS = `
  select substring(entry->>'input' from '\\w+-\\d+') as mark, entry->>'state' as state, r.status as "runStatus",
    (select status from approvals where id = (entry->>'approvalId')::uuid) as approval
  from runs r, jsonb_array_elements(r.transcript) entry where entry->>'name' = 'HttpRequest'`;

function linesOf(file: string): string[] {
  return (readIfPresent(file) ?? "").split("\n").filter(Boolean);
}

export async function countRows({ database }: Stage, rows: string): Promise<number> {
  return (await one(database.sql<{ count: number }>(`select count(*)::int from ${rows}`))).count;
}

export async function gatherEvidence(stage: Stage, jobs: JobStory[]): Promise<Evidence> {
  return {
    jobs,
    runs: await stage.database.sql<RunRecord>(RUNS),
    modelCalls: stage.model.log,
    checkStarts: linesOf(stage.checkLog).map((line) => {
      const [jobName = "", token = ""] = line.split(",");
      return { jobName, token };
    }),
    arrivals: stage.webhook.log,
    toolHits: stage.target.log,
    toolCalls: await stage.database.sql<ToolCallRecord>(TOOL_CALLS),
    killedWorkerIds: stage.seats.flatMap(({ killedIds }) => killedIds),
  };
}

/** What went wrong with the processes themselves. */
export function processViolations({ instance, seats, checkLog }: Stage): Violation[] {
  const crashes = [
    ...seats.flatMap((seat) => seat.crashes),
    // Such a worker drains before it ends, and a kill may come first.
    ...[instance, ...seats].flatMap((each) => each.output().match(/^.*An error went uncaught.*/gm) ?? []),
    ...(instance.output().match(/The (worker stopped|web server stopped \((?!SIGKILL)).*/g) ?? []),
  ];
  const lingerers = linesOf(`${checkLog}.children`).filter((pid) => commandLineOf(Number(pid)) === LINGERER);
  return [
    ...crashes.map((detail) => ({ rule: "no process ends by itself", detail })),
    ...lingerers.map((pid) => ({ rule: "a check's children end with it", detail: `process ${pid}` })),
  ];
}

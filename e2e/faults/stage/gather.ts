import { commandLineOf } from "@/cli/system/processes";
import { one } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { readIfPresent } from "@/lib/runtime/data-folder";
import type { Evidence, RunRecord, Spending, ToolCallRecord, Violation, WakeUpCall } from "../evidence";
import { LINGERER } from "./job-mix";
import type { Stage } from "./stage";

const ms = (column: string): string => `round(extract(epoch from r."${column}") * 1000)::float8`;

const RUNS = `
  select r.id, r."jobId", r."jobName", r.trigger, r.status, r.reason, ${ms("scheduledFor")} as slot, r."missedCount",
    ${ms("missedUntil")} as "missedUntil", r."startedAt" is not null as started, r."workerId", r.output,
    case when r.job->>'check' is not null then left(r."checkOutput", 100) end as "checkOutput",
    coalesce(r.source->>'runId', r.input) as cause, substring(r.error from 'Up to (\\d+)')::int as baseline,
    array(select found[1]::int from regexp_matches(r."checkOutput", '- Item (\\d+)', 'g') found) as items,
    r."inputTokens" + r."outputTokens" as tokens, exists (select from messages where id = r.id) as posted,
    (select coalesce(json_agg(d), '[]') from (
       select id, status, "unknownSends" from deliveries where "runId" = r.id) d) as deliveries
  from runs r`;

const TOOL_CALLS = `
  select substring(entry->>'input' from '\\w+-\\d+') as mark, entry->>'state' as state, r.status as "runStatus",
    r."inputTokens" + r."outputTokens" as "runTokens",
    (select status from approvals where id = (entry->>'approvalId')::uuid) as approval
  from runs r, jsonb_array_elements(r.transcript) entry where entry->>'name' = 'HttpRequest'`;

const WAKE_UP_CALLS = `
  select substring(entry->>'input' from 'wake-\\d+') as name, entry->>'state' as state
  from runs r, jsonb_array_elements(r.transcript) entry where entry->>'name' = 'ScheduleWakeup'`;

const tokensOf = (owners: string): string =>
  `(select coalesce(sum("inputTokens" + "outputTokens"), 0)::float8 from usage where "ownerId" ${owners})`;

const SPENDING = `
  select ${tokensOf("<> $1")} as "cappedTokens", ${tokensOf("= $1")} as "uncappedTokens",
    (select count(*)::int from reservations) as reservations`;

function linesOf(file: string): string[] {
  return (readIfPresent(file) ?? "").split("\n").filter(Boolean);
}

export async function countRows({ database }: Stage, rows: string): Promise<number> {
  return (await one(database.sql<{ count: number }>(`select count(*)::int from ${rows}`))).count;
}

export async function gatherEvidence(
  stage: Stage,
  noted: Pick<Evidence, "jobs" | "hookCalls" | "capReadings">,
): Promise<Evidence> {
  return {
    ...noted,
    runs: await stage.database.sql<RunRecord>(RUNS),
    modelCalls: stage.model.log,
    checkStarts: linesOf(stage.checkLog).map((line) => {
      const [jobName = "", token = ""] = line.split(",");
      return { jobName, token };
    }),
    arrivals: stage.webhook.log,
    toolHits: stage.target.log,
    toolCalls: await stage.database.sql<ToolCallRecord>(TOOL_CALLS),
    wakeUpCalls: await stage.database.sql<WakeUpCall>(WAKE_UP_CALLS),
    spending: await one(stage.database.sql<Spending>(SPENDING, [NOBODY])),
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

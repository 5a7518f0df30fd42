import { z } from "zod";
import type { Configuration } from "@/lib/configuration/configuration";
import { resultOwnersVisibleTo } from "@/lib/policy/rights";
import { daysOf } from "@/lib/usage/day";
import { CHAT, EVERYONE, UNSAVED } from "@/lib/usage/definitions";
import { rowsOfDay, type DailyRow } from "@/lib/usage/report.sql";
import { operation } from "../operation";
import { accountName, periodInput, periodOf } from "./period";

const COLUMNS = "day,account,job,jobId,model,runs,inputTokens,outputTokens,cost,unpricedTokens".split(",");

export const exportUsage = operation("account", {
  method: "GET",
  path: "/usage/export",
  summary: "A month's usage as CSV; another person's jobs are summed, and not named",
  outputStructure: "detailed",
  spec: (spec) => ({ ...spec, responses: { 200: { description: "OK", content: { "text/csv": {} } } } }),
})
  .input(periodInput)
  .output(z.object({ headers: z.record(z.string(), z.string()), body: z.instanceof(ReadableStream) }))
  .handler(async ({ context, input }) => {
    const { month, payerId, configuration } = await periodOf(context, input);
    const { stringify } = await import("csv-stringify/sync");
    const named = resultOwnersVisibleTo(context.actor);
    const days = daysOf(month);
    // A day at a time, as fast as it is read, so that a month of 100,000 jobs is never in memory.
    const text = new ReadableStream<string>({
      // Without the byte-order mark, Excel misreads every name that is not ASCII.
      start: (stream) => stream.enqueue(stringify([COLUMNS], { bom: true })),
      async pull(stream) {
        const day = days.shift();
        if (!day) return stream.close();
        const rows = await rowsOfDay(context.database.sql, day, payerId === EVERYONE ? null : payerId, named);
        const records = rows.map((row) => ({ ...cellsOf(row, configuration), day }));
        stream.enqueue(stringify(records, { columns: COLUMNS, escape_formulas: true }));
      },
    });
    return {
      headers: {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": `attachment; filename="belfry-usage-${input.scope}-${month}.csv"`,
      },
      body: text.pipeThrough(new TextEncoderStream()),
    };
  });

function cellsOf(row: DailyRow, configuration: Configuration): object {
  const isUnknown = row.unpricedTokens === row.inputTokens + row.outputTokens;
  return {
    ...row,
    account: accountName(row.ownerId, configuration),
    job: row.jobName,
    jobId: row.jobId === CHAT.jobId || row.jobId === UNSAVED.jobId ? null : row.jobId,
    cost: isUnknown ? null : row.cost.toFixed(6),
  };
}

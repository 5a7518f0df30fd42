import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { cellsOf } from "@/lib/calendar/cells";
import { slotsToCome } from "@/lib/calendar/coming-slots.sql";
import { CALENDAR_CAPS, CALENDAR_OUTCOMES, CALENDAR_VIEWS } from "@/lib/calendar/definitions";
import { edgesOf } from "@/lib/calendar/edges";
import { pastRuns } from "@/lib/calendar/past-runs.sql";
import { ownersVisibleTo, scopeOf, SCOPES } from "@/lib/policy/actor";
import { RUN_STATUSES, TROUBLE_STATUSES } from "@/lib/runs/definitions";
import { localDateAt, parseZone } from "@/lib/schedule";
import { DAY } from "@/lib/schedule/units";
import { id, zone } from "../fields";
import { operation } from "../operation";

const counts = {
  runs: z.partialRecord(z.enum(RUN_STATUSES), z.number()).describe("How many runs have each status."),
  slots: z.number().describe("How many slots are to come."),
};

const entry = z.object({
  jobId: z.string(),
  jobName: z.string(),
  at: z.date().describe("Of its first run or slot in the cell."),
  runId: z.string().nullable().describe("Its latest run in the cell."),
  ...counts,
});

export const getCalendar = operation("schedule", {
  method: "GET",
  path: "/calendar",
  summary:
    "Past runs and coming slots, counted for each job in each hour of a day, or day of a week or month",
})
  .input(
    z.object({
      view: z.enum(CALENDAR_VIEWS).default("week"),
      date: z.iso
        .date("A date is written like 2027-06-14.")
        .optional()
        .describe("Any in the period; today by default."),
      timezone: zone.optional().describe("The caller's by default."),
      jobId: id.optional(),
      outcome: z.enum(CALENDAR_OUTCOMES).optional(),
      scope: z.enum(SCOPES).optional(),
    }),
  )
  .output(
    z.object({
      timezone: z.string(),
      cells: z.array(
        z.object({
          from: z.date(),
          to: z.date(),
          ...counts,
          jobs: z.array(entry).describe("Not all of them, if their counts come to less than the cell's."),
        }),
      ),
      capped: z.object({
        runsInCell: z
          .number()
          .nullable()
          .describe("If set, only this many of each cell's latest runs were read."),
        jobs: z.number().nullable().describe("If set, slots are counted only for this many jobs."),
      }),
    }),
  )
  .handler(async ({ context: { store, database, actor, configuration }, input }) => {
    const { view, jobId, outcome } = input;
    const current = await configuration.current(database.sql);
    const own = input.timezone ?? (await store.prisma.User.first({ id: actor.id }))?.timezone;
    const timezone = parseZone(own ?? current.settings.timezone);
    const now = Date.now();
    const date = input.date ?? localDateAt(timezone, now);
    if (date < "2000" || Date.parse(date) > now + CALENDAR_CAPS.yearsAhead * 366 * DAY) {
      throw invalid("date", `The calendar goes from 2000 to ${CALENDAR_CAPS.yearsAhead} years from now.`);
    }

    const edges = edgesOf(view, date, timezone);
    const begun = edges.filter((_, index) => (edges[index - 1] ?? -Infinity) <= now);
    const ownerIds = ownersVisibleTo(actor).filter((owner) => !input.scope || scopeOf(owner) === input.scope);
    const jobsInCell = CALENDAR_CAPS.jobsInCell[view];
    const isNarrow = view === "day" || TROUBLE_STATUSES.some((status) => status === outcome);
    const mostRuns = isNarrow ? CALENDAR_CAPS.fewRuns : CALENDAR_CAPS.runs;
    const [past, coming] = await Promise.all([
      ownerIds.length > 0 && begun.length > 1 && outcome !== "coming"
        ? pastRuns(database.sql, { ownerIds, jobId, status: outcome, edges: begun, mostRuns, jobsInCell })
        : { cells: {}, mostInCell: null },
      ownerIds.length > 0 && (outcome ?? "coming") === "coming"
        ? slotsToCome(database.sql, { ownerIds, jobId, edges }, current)
        : { jobs: [], capped: false },
    ]);
    return {
      timezone,
      cells: cellsOf(edges, past.cells, coming.jobs, jobsInCell),
      capped: { runsInCell: past.mostInCell, jobs: coming.capped ? CALENDAR_CAPS.jobs : null },
    };
  });

import { z } from "zod";
import {
  cannotCarry,
  droppedDestination,
  leftOver,
  number,
  OUTPUT_HEADING,
  parsed,
  type JsonFormat,
  type Note,
} from "./foreign-job";
import { cronOf, intervalOf, oneShotAt } from "./schedules";
import { shellWord } from "./shell";

const text = z.string().nullish();
const texts = z.union([z.string().transform((list) => list.split(",")), z.array(z.string())]).nullish();

const job = z.object({
  schedule: z.looseObject({ kind: z.string() }),
  prompt: text,
  skills: texts,
  skill: text,
  model: text,
  provider: text,
  repeat: z.object({ times: number.nullish(), completed: number.nullish() }).nullish(),
  script: text,
  no_agent: z.boolean().nullish(),
  monitor_url: text,
  deliver: texts,
});

const KNOWN = [...Object.keys(job.shape), "id", "name", "enabled", "state", "origin", "schedule_display"];
const STATE = /^(created|last|next|paused|monitor_state)/;

export const hermes: JsonFormat = {
  recognises: ({ schedule, payload }) => typeof schedule === "object" && schedule !== null && !payload,

  read(raw) {
    const {
      schedule,
      prompt,
      skills,
      skill,
      model,
      provider,
      repeat,
      script,
      no_agent,
      monitor_url,
      deliver,
    } = parsed(job, raw);
    const notes = leftOver(raw, KNOWN).filter(({ field }) => !STATE.test(field));
    const runsLeft = repeat?.times ? repeat.times - (repeat.completed ?? 0) : undefined;
    if (runsLeft !== undefined && runsLeft <= 0) throw cannotCarry("It has had all its runs.");
    if (no_agent && !script) throw cannotCarry("It has neither a model nor a script.");
    if (script && !no_agent)
      notes.push({
        field: "script",
        reason: "It becomes a check: the model is asked only when it prints something.",
      });
    for (const target of (deliver ?? []).map((target) => target.trim())) {
      if (target && target !== "local")
        notes.push(droppedDestination("deliver", target === "origin" ? "the chat it was made in" : target));
    }
    return {
      fields: {
        schedule: scheduleOf(schedule, notes),
        ...(no_agent ? { message: OUTPUT_HEADING } : { prompt }),
        check: script && commandFor(script),
        watch: monitor_url ? { kind: "page", url: monitor_url } : undefined,
        maxRuns: schedule.kind === "once" ? undefined : runsLeft,
      },
      notes,
      wishes: no_agent
        ? {}
        : {
            model: model && [provider, model].filter(Boolean).join("/"),
            skills: skills ?? (skill ? [skill] : []),
          },
    };
  },
};

const once = z.object({ run_at: z.string() });
const interval = z.object({ minutes: number });
const cron = z.object({ expr: z.string() });

function scheduleOf(schedule: { kind: string }, notes: Note[]): string {
  switch (schedule.kind) {
    case "once":
      return oneShotAt(parsed(once, schedule, "schedule").run_at);
    case "interval":
      return intervalOf(parsed(interval, schedule, "schedule").minutes * 60_000, "schedule.minutes", notes);
    case "cron":
      return cronOf(parsed(cron, schedule, "schedule").expr, "last", notes);
    default:
      throw cannotCarry(`A schedule of the kind “${schedule.kind}” has no equal in Belfry.`);
  }
}

/** Hermes keeps its scripts in one folder, and picks the interpreter by the name's ending. */
function commandFor(script: string): string {
  const interpreter = /\.(sh|bash)$/i.test(script) ? "bash" : "python3";
  const file = script.startsWith("~/")
    ? `~/${shellWord(script.slice(2))}`
    : shellWord(script.startsWith("/") ? script : `./${script}`);
  return `cd ~/.hermes/scripts && ${interpreter} ${file}`;
}

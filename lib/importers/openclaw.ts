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
  type Reading,
} from "./foreign-job";
import { cronOf, intervalOf, inUtcUnlessOffset, oneShotAt } from "./schedules";
import { exported, isVariableName, shellWord } from "./shell";

const text = z.string().nullish();
const kinded = z.looseObject({ kind: z.string() });
type Kinded = z.infer<typeof kinded>;

const job = z.object({
  schedule: kinded,
  payload: kinded,
  sessionTarget: text,
  deleteAfterRun: z.boolean().nullish(),
  delivery: z.object({ mode: text, channel: text, to: text }).nullish(),
});

const KNOWN = [
  ...Object.keys(job.shape),
  "id",
  "name",
  "enabled",
  "state",
  "status",
  "createdAtMs",
  "updatedAtMs",
  "wakeMode",
];

const cron = z.object({ expr: z.string(), tz: text });
const every = z.object({ everyMs: number });
const at = z.object({ at: z.string() });
const agentTurn = z.object({ message: z.string(), model: text, timeoutSeconds: number.nullish() });
const systemEvent = z.object({ text: z.string() });
const command = z.object({
  argv: z.array(z.string()).min(1),
  cwd: text,
  env: z.record(z.string(), z.string()).nullish(),
});

export const openClaw: JsonFormat = {
  recognises: ({ payload }) => typeof payload === "object" && payload !== null,

  read(raw) {
    const { schedule, payload, sessionTarget, deleteAfterRun, delivery } = parsed(job, raw);
    const notes = leftOver(raw, KNOWN);
    const timing = timingOf(schedule, notes);
    const action = actionOf(payload, notes);
    if (delivery?.mode && delivery.mode !== "none") {
      // A webhook's address is a secret.
      const place =
        delivery.mode === "webhook"
          ? "its webhook"
          : [delivery.channel, delivery.to].filter(Boolean).join(" ");
      notes.push(droppedDestination("delivery", place || "the last chat"));
    }
    const mode = modeOf(sessionTarget?.trim().toLowerCase() || "isolated", notes);
    return {
      ...action,
      fields: { ...timing, ...action.fields, mode, deleteAfter: deleteAfterRun ?? undefined },
      notes,
    };
  },
};

function modeOf(target: string, notes: Note[]): "fresh" | "continue" {
  if (/^(main$|current$|session:)/.test(target)) return "continue";
  if (target !== "isolated")
    notes.push({ field: "sessionTarget", reason: "Its value is not known, so each run starts fresh." });
  return "fresh";
}

function part<Schema extends z.ZodObject>(
  schema: Schema,
  value: Kinded,
  name: string,
  notes: Note[],
): z.infer<Schema> {
  notes.push(...leftOver(value, ["kind", ...Object.keys(schema.shape)], `${name}.`));
  return parsed(schema, value, name) as z.infer<Schema>;
}

function timingOf(schedule: Kinded, notes: Note[]): Reading["fields"] {
  switch (schedule.kind) {
    case "at":
      return { schedule: oneShotAt(inUtcUnlessOffset(part(at, schedule, "schedule", notes).at)) };
    case "every":
      return {
        schedule: intervalOf(part(every, schedule, "schedule", notes).everyMs, "schedule.everyMs", notes),
      };
    case "cron": {
      const { expr, tz } = part(cron, schedule, "schedule", notes);
      return { schedule: cronOf(expr, "first", notes), timezone: tz };
    }
    default:
      throw cannotCarry(
        `A schedule of the kind “${schedule.kind}” has no equal in Belfry. A webhook trigger may serve.`,
      );
  }
}

function actionOf(payload: Kinded, notes: Note[]): Omit<Reading, "notes"> {
  switch (payload.kind) {
    case "agentTurn": {
      const { message, model, timeoutSeconds } = part(agentTurn, payload, "payload", notes);
      return { fields: { prompt: message, timeoutSeconds: timeoutSeconds || undefined }, wishes: { model } };
    }
    case "systemEvent":
      return { fields: { prompt: part(systemEvent, payload, "payload", notes).text } };
    case "command": {
      const { argv, cwd, env } = part(command, payload, "payload", notes);
      const variables = Object.entries(env ?? {});
      if (!variables.every(([name]) => isVariableName(name)))
        throw cannotCarry("Its “payload.env” has a name that a shell cannot set.");
      const lines = [
        ...variables.map(([name, value]) => exported(name, value)),
        ...(cwd ? [`cd ${shellWord(cwd)} || exit`] : []),
      ];
      return {
        fields: { message: OUTPUT_HEADING, check: [...lines, argv.map(shellWord).join(" ")].join("\n") },
      };
    }
    default:
      throw cannotCarry(`A payload of the kind “${payload.kind}” has no equal in Belfry.`);
  }
}

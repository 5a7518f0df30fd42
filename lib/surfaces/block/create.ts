import { invalid } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { parseSchedule } from "@/lib/schedule";
import { plainFormOf } from "@/lib/schedule/plain-form";
import { addJob, type SavedJob } from "../desk/change-jobs";
import type { Desk } from "../desk/desk";
import { oneShotOf } from "../desk/one-shot";
import { scopeAt } from "../desk/ties";
import type { Block } from "./parse";

const NAME_CHARS = 40;

const TIME_KEYS = { cron: "SCHEDULE", every: "INTERVAL", at: "RUN_AT" } as const;

export async function createFromBlock(desk: Desk, block: Block): Promise<SavedJob> {
  const typed = scheduleOf(block);
  const task = block.MESSAGE ?? block.PROMPT ?? block.SKILL;
  if (!task) throw invalid("MESSAGE", "The block needs MESSAGE, PROMPT, or SKILL with PARAMS.");
  const plain =
    typed.form === "cron" && (await desk.operations.me.get()).lacks.cron ? plainFormOf(typed) : null;

  const saved = await addJob(
    desk,
    {
      name: block.NAME ?? excerpt(task.replace(/\s+/g, " "), NAME_CHARS),
      schedule: plain ?? typed.text,
      scope: scopeAt(desk.place),
      message: block.MESSAGE,
      prompt: block.PROMPT,
      skill: block.SKILL,
      params: block.PARAMS,
      notifyChannelId: block.CHANNEL,
      timezone: block.TIMEZONE,
      deleteAfter: isYes(block.DELETE_AFTER ?? "true"),
      retry: "backoff",
      conversationSessionId: desk.place.conversationId,
    },
    { reportsHere: block.CHANNEL === undefined },
  );
  if (!plain) return saved;
  const notice = `Cron needs the admin role, so \`${typed.text}\` was saved as its plain form, \`${plain}\`.`;
  return { ...saved, notice };
}

function scheduleOf(block: Block): ReturnType<typeof parseSchedule> {
  // With no KIND, a block that has only INTERVAL or RUN_AT can mean one thing.
  const implied = block.SCHEDULE ? "cron" : block.INTERVAL ? "every" : block.RUN_AT ? "at" : "cron";
  const kind = block.KIND?.toLowerCase() ?? implied;
  if (kind !== "cron" && kind !== "every" && kind !== "at")
    throw invalid("KIND", "KIND is cron, every or at.");
  const value = block[TIME_KEYS[kind]];
  if (!value) throw invalid(TIME_KEYS[kind], `KIND ${kind} needs a line ${TIME_KEYS[kind]}.`);
  if (kind === "at") return oneShotOf(value);
  return parseSchedule(kind === "every" && !/^every\s/i.test(value) ? `every ${value}` : value);
}

function isYes(value: string): boolean {
  if (/^(true|yes|1)$/i.test(value)) return true;
  if (/^(false|no|0)$/i.test(value)) return false;
  throw invalid("DELETE_AFTER", "DELETE_AFTER is true or false.");
}

import { z } from "zod";
import { droppedDestination, leftOver, parsed, type JsonFormat } from "./foreign-job";
import { inUtcUnlessOffset, oneShotAt } from "./schedules";

const text = z.string().nullish();

const job = z.object({
  schedule: text,
  runAt: text,
  prompt: z.string(),
  check: text,
  hours: text,
  plain: z.boolean().nullish(),
  notifyChannelId: text,
  model: z.object({ provider: text, model: text }).nullish(),
  ownerUserId: z.unknown().optional(),
});

const KNOWN = [
  ...Object.keys(job.shape),
  "id",
  "name",
  "enabled",
  "createdAt",
  "lastRun",
  "lastSlot",
  "lastResult",
  "revision",
];

export const elowen: JsonFormat = {
  recognises: ({ schedule, runAt, prompt }) =>
    typeof (schedule ?? runAt) === "string" && typeof prompt === "string",

  read(raw) {
    const { schedule, runAt, prompt, check, hours, plain, notifyChannelId, model, ownerUserId } = parsed(
      job,
      raw,
    );
    const notes = leftOver(raw, KNOWN).filter(({ field }) => !field.startsWith("origin"));
    if (notifyChannelId) notes.push(droppedDestination("notifyChannelId", `the channel ${notifyChannelId}`));
    return {
      fields: {
        schedule: runAt ? oneShotAt(inUtcUnlessOffset(runAt)) : (schedule ?? ""),
        prompt,
        check,
        hours,
        plain: plain ?? undefined,
        scope: (ownerUserId ?? null) === null ? "instance" : "personal",
      },
      notes,
      wishes: { model: model?.model && [model.provider, model.model].filter(Boolean).join("/") },
    };
  },
};

import { WAKE_UP_TOOL } from "@/lib/agent/abilities";
import { AFTER_OUTSIDE } from "@/lib/tools/exceptions";
import { addJob } from "../desk/change-jobs";
import type { JobInput } from "../desk/desk";
import { oneShotOf } from "../desk/one-shot";
import { scopeAt } from "../desk/ties";
import { outcomeOf, type Tool } from "./tool";

export const scheduleWakeup: Tool = {
  ...WAKE_UP_TOOL,
  listing: { purpose: "Set a wake-up", except: AFTER_OUTSIDE },
  effect: "adds",
  review: (_desk, { name, when }) =>
    Promise.resolve({ summary: `Set the wake-up “${String(name)}”, ${oneShotOf(String(when)).text}` }),
  async run(desk, { when, ...input }) {
    const scope = scopeAt(desk.place);
    const saved = await addJob(desk, { ...input, scope, schedule: oneShotOf(String(when)).text } as JobInput);
    if (!desk.place.conversationId) {
      saved.job.warnings.push(
        "There is no conversation here to resume, so the result goes to the job's own.",
      );
    }
    return outcomeOf(saved);
  },
};

import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { SCOPES } from "@/lib/policy/actor";
import {
  agentName,
  atMost,
  clearable,
  hours,
  id,
  modelName,
  name,
  schedule,
  wholeNumber,
  zone,
} from "../fields";
import { timingInput } from "./timing-fields";
import { budgetInput } from "../usage/budget";
import { watchInput } from "../watches/input";

export const jobInput = z.strictObject({
  name,
  schedule: clearable(schedule).describe(
    "Such as “every 15m”, “weekdays 09:00”, “0 9 * * 1-5” or “in 10m”. A job with a trigger needs none.",
  ),
  timezone: clearable(zone).describe("An IANA zone; none follows the instance's."),
  hours: clearable(hours).describe("Active hours, such as “5-21”."),
  ...timingInput,
  scope: z.enum(SCOPES).optional(),
  prompt: clearable(atMost("A prompt", LIMITS.promptChars)),
  message: clearable(atMost("A message", LIMITS.promptChars)).describe("Fixed text, sent with no model."),
  skill: clearable(atMost("A skill's name", 64).trim()).describe(
    "The name of a skill for the model to follow.",
  ),
  params: clearable(atMost("A skill's params", LIMITS.promptChars)).describe("Free text for the skill."),
  slash: clearable(atMost("A slash command", LIMITS.nameChars).trim()).describe(
    "Such as “/status”; it needs no model.",
  ),
  check: clearable(atMost("A check", LIMITS.checkChars)).describe(
    "A shell command that decides whether there is work.",
  ),
  projectId: clearable(id).describe("The project that its check, files and commands are in."),
  watch: clearable(watchInput).describe(
    "A check with no shell: a page, a feed, a mailbox or a site's uptime.",
  ),
  model: clearable(modelName).describe("“provider/model”; none takes the default."),
  agent: clearable(agentName).describe("The name of an agent: its instructions, models and tool rules."),
  mode: z.enum(["fresh", "continue"]).optional(),
  notifyChannelId: clearable(id),
  conversationSessionId: clearable(id).describe("Where the job is filed; none is its own conversation."),
  budget: budgetInput
    .nullish()
    .describe("Caps on tokens, and on cost in US dollars. A cap that is left out stays as it is."),
  plain: z.boolean().optional().describe("Leaves out the job-name header."),
  enabled: z.boolean().optional(),
  retry: z.enum(["quick", "backoff"]).optional(),
  deleteAfter: z.boolean().optional().describe("Whether a one-shot removes itself after its run."),
  timeoutSeconds: wholeNumber("The timeout in seconds", 1, LIMITS.timeoutSeconds).optional(),
});

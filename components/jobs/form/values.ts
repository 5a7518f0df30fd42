import type { Me } from "@/components/account/me";
import { optionalNumber } from "@/components/forms/optional-number";
import { actionOf, type Job, type JobInput } from "@/components/jobs/job";
import { boundsInputOf, boundValuesOf, NO_BOUNDS } from "@/components/schedule/bound-values";
import { composeSchedule, partsOf } from "@/components/schedule/parts";
import type { TimingValues } from "@/components/schedule/use-outlook";
import { budgetFrom, typedBudget } from "@/components/usage/budget-values";
import { typedWatch, watchFrom, type WatchValues } from "@/components/watches/values";
import { NO_BUDGET, type Budget } from "@/lib/usage/definitions";

type Action = ReturnType<typeof actionOf>;
type Typed =
  | Action
  | "name"
  | "params"
  | "conversationSessionId"
  | "check"
  | "projectId"
  | "model"
  | "agent"
  | "notifyChannelId"
  | "timeoutSeconds";
type Chosen = "scope" | "mode" | "retry" | "plain" | "enabled" | "deleteAfter";

export interface JobValues extends TimingValues, Record<Typed, string>, Pick<Job, Chosen> {
  action: Action;
  watch: WatchValues;
  budget: Record<keyof Budget, string>;
}

export const DEFAULT_TIMEOUT_SECONDS = 600;

export function blankValues({ timezone, instanceTimezone }: Me): JobValues {
  return {
    name: "",
    action: "prompt",
    prompt: "",
    message: "",
    skill: "",
    params: "",
    slash: "/status",
    conversationSessionId: "",
    check: "",
    watch: typedWatch(null),
    projectId: "",
    schedule: partsOf("daily 09:00"),
    timezone: timezone && timezone !== instanceTimezone ? timezone : "",
    hours: "",
    ...NO_BOUNDS,
    notifyChannelId: "",
    model: "",
    agent: "",
    timeoutSeconds: "",
    budget: typedBudget(NO_BUDGET),
    scope: "personal",
    mode: "fresh",
    retry: "quick",
    plain: false,
    enabled: true,
    deleteAfter: true,
  };
}

export function valuesOf(job: Job): JobValues {
  const { name, scope, mode, retry, plain, enabled, deleteAfter } = job;
  return {
    ...{ name, scope, mode, retry, plain, enabled, deleteAfter },
    action: actionOf(job),
    prompt: job.prompt ?? "",
    message: job.message ?? "",
    skill: job.skill ?? "",
    params: job.params ?? "",
    slash: job.slash ?? "/status",
    conversationSessionId:
      job.conversationSessionId === job.route.conversationId ? "" : job.conversationSessionId,
    check: job.check ?? "",
    watch: typedWatch(job.watch),
    projectId: job.projectId ?? "",
    schedule: partsOf(job.schedule),
    timezone: job.timezone ?? "",
    hours: job.hours ?? "",
    ...boundValuesOf(job),
    notifyChannelId: job.notifyChannelId ?? "",
    model: job.model ?? "",
    agent: job.agent ?? "",
    budget: typedBudget(job.budget),
    timeoutSeconds: String(job.timeoutSeconds),
  };
}

/** The form keeps the text of every action, and only the chosen one is sent. */
export function toInput({ action, prompt, message, skill, params, slash, ...values }: JobValues): JobInput {
  return {
    ...values,
    [action]: { prompt, message, skill, slash }[action],
    ...(action === "skill" && { params }),
    check: values.watch.kind ? null : values.check,
    watch: watchFrom(values.watch),
    schedule: composeSchedule(values.schedule),
    ...boundsInputOf(values, values.schedule.mode),
    budget: budgetFrom(values.budget),
    timeoutSeconds: optionalNumber("timeoutSeconds", values.timeoutSeconds) ?? DEFAULT_TIMEOUT_SECONDS,
  };
}

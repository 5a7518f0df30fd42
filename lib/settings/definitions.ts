export interface NumberSetting {
  group: "scheduler" | "limits" | "budgets" | "retention" | "heartbeat";
  label: string;
  unit: string;
  default: number;
  min: number;
  max: number;
  help: string;
}

export const NUMBER_SETTINGS = {
  tickSeconds: {
    group: "scheduler",
    label: "Safety sweep",
    unit: "seconds",
    default: 30,
    min: 10,
    max: 120,
    help: "How often workers look for anything left behind. Jobs start on time whatever this is.",
  },
  attempts: {
    group: "scheduler",
    label: "Attempts",
    unit: "in total",
    default: 2,
    min: 1,
    max: 5,
    help: "How often a job with quick retries asks the model when it fails for a passing reason.",
  },
  retryDelaySeconds: {
    group: "scheduler",
    label: "Retry delay",
    unit: "seconds",
    default: 3,
    min: 1,
    max: 30,
    help: "The pause between quick retries.",
  },
  checkTimeoutSeconds: {
    group: "scheduler",
    label: "Check timeout",
    unit: "seconds",
    default: 60,
    min: 10,
    max: 300,
    help: "A check or watch that takes longer is stopped, and its run fails.",
  },
  checkOutputChars: {
    group: "scheduler",
    label: "Check output",
    unit: "characters",
    default: 32_000,
    min: 2_000,
    max: 200_000,
    help: "Longer output is cut, with a mark that says so. A watch keeps the rest for its next run.",
  },
  catchUpHours: {
    group: "scheduler",
    label: "Catch-up window",
    unit: "hours",
    default: 24,
    min: 1,
    max: 168,
    help: "After downtime, a cron job's latest missed slot still runs if it is no older than this.",
  },
  approvalMinutes: {
    group: "scheduler",
    label: "Approval deadline",
    unit: "minutes",
    default: 30,
    min: 1,
    max: 10_080,
    help: "How long a tool call waits for its owner's answer. It always ends before the job's next slot.",
  },
  jobsPerAccount: {
    group: "limits",
    label: "Jobs per account",
    unit: "jobs",
    default: 20,
    min: 1,
    max: 200,
    help: "Personal jobs that one account may have. Instance jobs are not counted.",
  },
  shortestIntervalMinutes: {
    group: "limits",
    label: "Shortest interval",
    unit: "minutes",
    default: 15,
    min: 1,
    max: 1_440,
    help: "The closest that a member's recurring slots may come. Admins have no such limit.",
  },
  heartbeatSeconds: {
    group: "heartbeat",
    label: "Ping every",
    unit: "seconds",
    default: 60,
    min: 10,
    max: 86_400,
    help: "A ping can be five seconds late, so give the monitor some grace.",
  },
  longestReplyTokens: {
    group: "budgets",
    label: "Longest reply under a budget",
    unit: "tokens",
    default: 8_192,
    min: 256,
    max: 200_000,
    help: "Reserved for each model call that a cap applies to. Keep it within what your models can write.",
  },
  retentionDays: {
    group: "retention",
    label: "Keep runs for",
    unit: "days",
    default: 90,
    min: 1,
    max: 3_650,
    help: "Older runs leave History, unless their result is still undelivered.",
  },
  retentionRuns: {
    group: "retention",
    label: "Runs kept for each job",
    unit: "runs",
    default: 1_000,
    min: 1,
    max: 100_000,
    help: "Skipped runs are counted apart, so that polling never pushes out results.",
  },
  auditDays: {
    group: "retention",
    label: "Keep the audit log for",
    unit: "days",
    default: 365,
    min: 30,
    max: 3_650,
    help: "Older entries leave the audit log.",
  },
} as const satisfies Record<string, NumberSetting>;

export type NumberSettingKey = keyof typeof NUMBER_SETTINGS;

export interface Settings extends Record<NumberSettingKey, number> {
  timezone: string;
  defaultModel: string | null;
  notificationChannelId: string | null;
  heartbeatUrl: string | null;
  allowedPrivateHosts: string[];
  /** Caps on what everyone uses together; the cost is in US dollars. */
  instanceTokensPerMonth: number | null;
  instanceCostPerMonth: number | null;
}

/** Those that a run keeps from its first stage to its last, whatever changes meanwhile. */
export type RunSettings = Pick<
  Settings,
  "attempts" | "retryDelaySeconds" | "shortestIntervalMinutes" | "timezone"
>;

export function mapNumberSettings<Value>(
  valueOf: (setting: NumberSetting) => Value,
): Record<NumberSettingKey, Value> {
  const entries = Object.entries(NUMBER_SETTINGS).map(([key, setting]) => [key, valueOf(setting)]);
  return Object.fromEntries(entries) as Record<NumberSettingKey, Value>;
}

export const DEFAULT_SETTINGS: Settings = {
  ...mapNumberSettings((setting) => setting.default),
  timezone: "UTC",
  defaultModel: null,
  notificationChannelId: null,
  heartbeatUrl: null,
  allowedPrivateHosts: [],
  instanceTokensPerMonth: null,
  instanceCostPerMonth: null,
};

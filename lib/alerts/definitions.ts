export const ALERT_KINDS = [
  "failed",
  "interrupted",
  "missed",
  "stopped",
  "undelivered",
  "secret",
  "budget",
  "approval",
  "expired",
  "unanswered",
  "unheard",
  "recovered",
] as const;

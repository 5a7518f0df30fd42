export const DRY_RUN_STATUSES = ["queued", "running", "finished", "cancelled"] as const;

/** `cancelled`: its run or its answer was stopped first. */
export const APPROVAL_STATUSES = ["pending", "approved", "denied", "expired", "cancelled"] as const;

export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

/** After this many in a row, the alert offers a way out. */
export const EXPIRIES_BEFORE_ADVICE = 3;

/** The slash commands that decide. Only a person types them: they are no job's action. */
export const DECIDING_COMMANDS: (string | null)[] = ["/approve", "/deny"];

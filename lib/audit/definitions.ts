export const AUDIT_SUBJECTS = [
  "job",
  "run",
  "dry-run",
  "delivery",
  "channel",
  "provider",
  "settings",
  "plugin",
  "account",
  "token",
  "secret",
  "conversation",
  "project",
  "skill",
  "agent",
  "approval",
  "calendar",
] as const;

/** The interface that a change came through. `server` is a command run on the machine itself, and `run` a scheduled run. */
export const INTERFACES = ["page", "rest", "server", "chat", "mcp", "run"] as const;

export type AuditSubject = (typeof AUDIT_SUBJECTS)[number];
export type Interface = (typeof INTERFACES)[number];

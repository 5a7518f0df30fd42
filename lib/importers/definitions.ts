export const FORMAT_TITLES = {
  elowen: "Elowen",
  openclaw: "OpenClaw",
  hermes: "Hermes Agent",
  crontab: "crontab",
} as const;

export type FormatName = keyof typeof FORMAT_TITLES;

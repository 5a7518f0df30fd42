import { pino, type Logger } from "pino";

export type Log = Logger;

export type LogLevel = "debug" | "info" | "warn" | "error";

/** JSON lines on standard output. `mask` sees each whole line, so no field can carry a secret past it. */
export function createLog(name: string, level: LogLevel, mask: (line: string) => string): Log {
  return pino({
    name,
    level,
    base: {},
    formatters: { level: (label) => ({ level: label }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    hooks: { streamWrite: mask },
  });
}

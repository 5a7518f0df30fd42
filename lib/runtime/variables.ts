import { isIP, isIPv6 } from "node:net";
import path from "node:path";
import type { LogLevel } from "@/lib/base/log";
import { invalid } from "@/lib/base/problem";
import { defaultDataFolder } from "./data-folder";

export type VariableSource = Record<string, string | undefined>;

/** What the environment variables say, before anything is looked up in the data folder. */
export interface Variables {
  home: string;
  host: string;
  port: number;
  /** An origin, with no slash at the end. */
  publicUrl: string;
  databaseUrl: string | null;
  secret: string | null;
  concurrency: number;
  logLevel: LogLevel;
  owner: { email: string; password: string } | null;
}

const SHORTEST_SECRET = 16;
const LOG_LEVELS: LogLevel[] = ["debug", "info", "warn", "error"];

/** An empty variable counts as unset, since Compose files and unit files make those easily. */
export function readVariables(source: VariableSource = process.env): Variables {
  const host = parseHost(source.BELFRY_HOST || "127.0.0.1");
  const port = parseWholeNumber("PORT", source.PORT || "3000", 65_535);
  return {
    home: path.resolve(/* turbopackIgnore: true */ source.BELFRY_HOME || defaultDataFolder()),
    host,
    port,
    publicUrl: source.BELFRY_URL ? parsePublicUrl(source.BELFRY_URL) : localUrl(host, port),
    databaseUrl: source.DATABASE_URL ? parseDatabaseUrl(source.DATABASE_URL) : null,
    secret: source.BELFRY_SECRET ? parseSecret(source.BELFRY_SECRET) : null,
    concurrency: parseWholeNumber("BELFRY_CONCURRENCY", source.BELFRY_CONCURRENCY || "100", 10_000),
    logLevel: parseLogLevel(source.BELFRY_LOG_LEVEL || "info"),
    owner: parseOwner(source.BELFRY_OWNER_EMAIL, source.BELFRY_OWNER_PASSWORD),
  };
}

/** Where this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return new URL(`http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`).origin;
}

function parseHost(text: string): string {
  if (isIP(text) || (/^[\w.-]+$/.test(text) && URL.canParse(`http://${text}`))) return text;
  throw invalid("BELFRY_HOST", `BELFRY_HOST must be an address such as 127.0.0.1 or 0.0.0.0, not "${text}".`);
}

function parseWholeNumber(name: string, text: string, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= 1 && value <= most) return value;
  throw invalid(name, `${name} must be a whole number from 1 to ${most}, not "${text}".`);
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw invalid(
    "BELFRY_URL",
    "BELFRY_URL must be an http or https address with no path, such as https://belfry.example.com.",
  );
}

function parseDatabaseUrl(text: string): string {
  // PostgreSQL allows a user with no host, for a socket; the URL standard does not.
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@localhost/"))) return text;
  throw invalid(
    "DATABASE_URL",
    "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE, with special characters in the password percent-encoded.",
  );
}

function parseSecret(text: string): string {
  if (text.length >= SHORTEST_SECRET) return text;
  throw invalid(
    "BELFRY_SECRET",
    `BELFRY_SECRET must have at least ${SHORTEST_SECRET} characters. Make one with: openssl rand -hex 32`,
  );
}

function parseLogLevel(text: string): LogLevel {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (level) return level;
  throw invalid(
    "BELFRY_LOG_LEVEL",
    `BELFRY_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}, not "${text}".`,
  );
}

function parseOwner(email: string | undefined, password: string | undefined): Variables["owner"] {
  if (!email && !password) return null;
  if (!email || !password) {
    const missing = email ? "BELFRY_OWNER_PASSWORD" : "BELFRY_OWNER_EMAIL";
    throw invalid(missing, `${missing} is not set. The owner needs both an email address and a password.`);
  }
  if (!/^[^\s@]+@[^\s@]+$/.test(email)) {
    throw invalid("BELFRY_OWNER_EMAIL", `BELFRY_OWNER_EMAIL must be an email address, not "${email}".`);
  }
  return { email, password };
}

import { renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readIfPresent } from "./data-folder";

/** How to reach the PostgreSQL that `belfry start` runs for a data folder. */
export interface EmbeddedDatabase {
  port: number;
  password: string;
}

function fileIn(home: string): string {
  return path.join(home, "database.json");
}

export function readEmbeddedDatabase(home: string): EmbeddedDatabase | null {
  const text = readIfPresent(fileIn(home));
  if (text === null) return null;
  try {
    return JSON.parse(text) as EmbeddedDatabase;
  } catch {
    // The parser's own message would quote the password.
    throw new Error(`${fileIn(home)} is damaged. Delete it, and \`belfry start\` makes a new one.`);
  }
}

export function recordEmbeddedDatabase(home: string, database: EmbeddedDatabase): void {
  const draft = `${fileIn(home)}.new`;
  writeFileSync(draft, `${JSON.stringify(database)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, fileIn(home));
}

export function embeddedDatabaseUrl({ port, password }: EmbeddedDatabase): string {
  // The explicit mode overrides a PGSSLMODE that is meant for other servers.
  return `postgresql://belfry:${password}@127.0.0.1:${port}/belfry?sslmode=disable`;
}

export function isEmbeddedDatabase(databaseUrl: string, home: string): boolean {
  const database = readEmbeddedDatabase(home);
  return database !== null && embeddedDatabaseUrl(database) === databaseUrl;
}

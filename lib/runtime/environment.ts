import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { invalid, Problem } from "@/lib/base/problem";
import { createPrivateFile, ensureDataFolder, readIfPresent } from "./data-folder";
import { embeddedDatabaseUrl, readEmbeddedDatabase } from "./embedded-database";
import { readVariables, type Variables, type VariableSource } from "./variables";

export interface Environment extends Variables {
  databaseUrl: string;
  secret: string;
}

/** The environment variables, completed from the data folder. */
export function readEnvironment(source: VariableSource = process.env): Environment {
  const variables = readVariables(source);
  return {
    ...variables,
    databaseUrl: variables.databaseUrl ?? findEmbeddedDatabase(variables.home),
    secret: variables.secret ?? readOrMakeSecret(variables.home),
  };
}

export function findEmbeddedDatabase(home: string): string {
  const database = readEmbeddedDatabase(home);
  if (database) return embeddedDatabaseUrl(database);
  throw new Problem(
    "unavailable",
    `The data folder ${home} has no database. Run \`belfry start\` first, or set BELFRY_HOME or DATABASE_URL.`,
  );
}

export function secretFileIn(home: string): string {
  return path.join(home, "secret");
}

/** The key that a start would use. Null where it would make one. */
export function presentSecret({ secret, home }: Variables): string | null {
  return secret ?? (readIfPresent(secretFileIn(home))?.trim() || null);
}

function readOrMakeSecret(home: string): string {
  const file = secretFileIn(home);
  if (!existsSync(file)) {
    ensureDataFolder(home);
    createPrivateFile(file, `${randomBytes(32).toString("hex")}\n`);
  }
  const secret = readFileSync(file, "utf8").trim();
  if (secret) return secret;
  throw invalid("BELFRY_SECRET", `The secret key in ${file} is empty. Restore it, or set BELFRY_SECRET.`);
}

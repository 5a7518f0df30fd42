import pg from "pg";
import { messageOf } from "@/lib/base/problem";
import { withConnection } from "@/lib/db/connection";
import { type Environment, readEnvironment } from "@/lib/runtime/environment";
import { readVariables } from "@/lib/runtime/variables";

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ENOENT: "there is no such socket",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "its name could not be looked up",
};

/** The environment, once its database has answered. Otherwise an error that names the cause. */
export async function reachInstance(): Promise<Environment> {
  const environment = readEnvironment();
  await reachDatabase(environment.databaseUrl);
  return environment;
}

export async function reachDatabase(databaseUrl: string): Promise<void> {
  try {
    await withConnection(databaseUrl, () => Promise.resolve());
  } catch (cause) {
    const variables = readVariables();
    const advice = variables.databaseUrl
      ? "Check DATABASE_URL."
      : `Is \`belfry start\` running for ${variables.home}?`;
    // The driver has the last word on what an address means, with its defaults and variables.
    const { host, port } = new pg.Client(databaseUrl);
    throw new Error(`Cannot connect to the database at ${host}:${port}: ${describe(cause)}. ${advice}`, {
      cause,
    });
  }
}

function describe(error: unknown): string {
  const message = messageOf(error);
  if (message.includes("password must be")) return "it asks for a password, and none was given";
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? message;
}

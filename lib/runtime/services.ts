import type { Sessions } from "@/lib/accounts/sessions";
import { openDatabase } from "@/lib/db/database";
import type * as prisma from "@/lib/db/prisma";
import type { Services } from "@/lib/operations/operation";
import { openCore, type Core } from "./core";
import { readEnvironment, type Environment } from "./environment";

// Next loads this module once for pages and once for handlers, and again on each edit in development.
const shared = globalThis as { belfryServices?: Services; belfryPrisma?: Promise<typeof prisma> };

// Each copy of Prisma would hold 35 MB.
const { openStore } = await (shared.belfryPrisma ??= import("@/lib/db/prisma"));

export function createServices(
  environment: Environment,
  core: Core = openCore(environment, "web"),
): Services {
  const store = openStore(core.database);
  let sessions: Promise<Sessions> | undefined;
  const services: Services = {
    ...core,
    store,
    guessCounts: openDatabase(environment.databaseUrl, "belfry web", 1).sql,
    publicUrl: environment.publicUrl,
    sessions: () =>
      (sessions ??= import("@/lib/accounts/sessions").then(({ createSessions }) =>
        createSessions(core.database, core.vault, environment.publicUrl),
      )),
    abilities: async () => (await import("@/lib/surfaces/abilities")).createAbilities(services),
  };
  return services;
}

export function webServices(): Services {
  return (shared.belfryServices ??= createServices(readEnvironment()));
}

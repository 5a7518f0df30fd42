import { unescape } from "node:querystring";
import { createLog, type Log } from "@/lib/base/log";
import { ConfigurationSource } from "@/lib/configuration/configuration";
import { openDatabase, type Database } from "@/lib/db/database";
import { createVault, type Vault } from "@/lib/secrets/vault";
import type { Environment } from "./environment";

/** What every process has. Prisma is left to those that need it, which keeps the worker small. */
export interface Core {
  database: Database;
  vault: Vault;
  configuration: ConfigurationSource;
  log: Log;
}

export function openCore(
  environment: Environment,
  name: string,
  applicationName: string = `belfry ${name}`,
  planning: string[] = [],
): Core {
  const vault = createVault(environment.secret);
  const databasePassword = /^[^/]*\/\/[^:/]*:([^/]*)@/.exec(environment.databaseUrl)?.[1];
  const configuration = new ConfigurationSource(
    vault,
    [
      environment.secret,
      // A stock password is an ordinary word, and hiding it would mangle every result that mentions it.
      ...(databasePassword && !/^(postgres(ql)?|password)$/.test(databasePassword)
        ? [unescape(databasePassword)]
        : []),
    ],
    environment.home,
  );
  return {
    database: openDatabase(environment.databaseUrl, applicationName, 10, planning),
    vault,
    configuration,
    log: createLog(name, environment.logLevel, configuration.maskLog),
  };
}

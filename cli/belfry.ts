#!/usr/bin/env node
import "./require-node.js";
import { program } from "commander";
import { description, version } from "@/package.json";
import { addBackupCommands } from "./commands/backup";
import { addCronCommands } from "./commands/cron";
import { addDoctorCommand } from "./commands/doctor";
import { addResetPasswordCommand } from "./commands/reset-password";
import { addStartCommand } from "./commands/start";
import { addStopCommand } from "./commands/stop";
import { addTokenCommands } from "./commands/token";
import { addWebCommand } from "./commands/web";
import { addWorkerCommand } from "./commands/worker";
import { runMain } from "./run-main";

const ENVIRONMENT = `
Environment:
  BELFRY_HOME            the data folder (~/.belfry; for root, /var/lib/belfry)
  BELFRY_HOST, PORT      where to listen (127.0.0.1, 3000)
  BELFRY_URL             the address that people use, if it differs
  DATABASE_URL           your own PostgreSQL, in place of the embedded one
  BELFRY_SECRET          the key for stored secrets (else made in the data folder)
  BELFRY_CONCURRENCY     runs at once in each worker (100)
  BELFRY_LOG_LEVEL       debug, info, warn or error (info)
  BELFRY_TOKEN           an API token, for commands run away from the server
  BELFRY_OWNER_EMAIL, BELFRY_OWNER_PASSWORD
                         create the owner on the first start`;

program
  .name("belfry")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help to see how to use it.")
  .addHelpText("after", ENVIRONMENT);

// A command imports its code only when it runs, so that each starts quickly and stays small.
addStartCommand(program);
addStopCommand(program);
addWebCommand(program);
addWorkerCommand(program);
addCronCommands(program);
addDoctorCommand(program);
addBackupCommands(program);
addTokenCommands(program);
addResetPasswordCommand(program);

await runMain(() => program.parseAsync());

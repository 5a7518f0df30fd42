import { oneLine, printJson } from "@/cli/output/plain";
import { withProgress } from "@/cli/output/progress";
import { printTable } from "@/cli/output/table";
import { connect } from "@/cli/remote/connect";
import { messageOf } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import { readEmbeddedDatabase } from "@/lib/runtime/embedded-database";
import { readVariables, type Variables } from "@/lib/runtime/variables";
import { failed, ok, skipped, type Finding } from "./finding";
import { checkChannels, checkClock, checkProviders, checkWorkers } from "./instance";
import { checkDatabase, checkDisk, checkSandbox } from "./machine";

export async function doctor({ send = false, json }: { send?: boolean; json?: boolean }): Promise<void> {
  const variables = readVariables();
  const findings = await withProgress(async (tell) => {
    tell("Checking");
    return (await Promise.all([examineMachine(variables), examineInstance(send)])).flat();
  });
  if (json) printJson(findings);
  else {
    printTable(
      ["STATE", "CHECK", "FINDING"],
      findings.flatMap(({ state, check, detail, fix }) => [
        [state, oneLine(check, 32), detail],
        ...(fix ? [["", "", fix]] : []),
      ]),
    );
  }
  const failures = findings.filter(({ state }) => state === "failed").length;
  if (failures > 0) throw new Error(`${counted(failures, "check")} failed.`);
}

/** A check that cannot be made is a finding too, and stops no other. */
async function attempt(check: string, work: () => Promise<Finding | Finding[]>): Promise<Finding[]> {
  try {
    return [await work()].flat();
  } catch (error) {
    return [failed(check, messageOf(error))];
  }
}

async function examineMachine(variables: Variables): Promise<Finding[]> {
  const checks = Object.entries({ database: checkDatabase, sandbox: checkSandbox, disk: checkDisk });
  if (isAwayFromServer(variables))
    return checks.map(([name]) => skipped(name, "It is checked only on the server."));
  return (await Promise.all(checks.map(([name, check]) => attempt(name, () => check(variables))))).flat();
}

function isAwayFromServer({ databaseUrl, home }: Variables): boolean {
  if (!process.env.BELFRY_TOKEN || databaseUrl) return false;
  try {
    return readEmbeddedDatabase(home) === null;
  } catch {
    return true;
  }
}

async function examineInstance(send: boolean): Promise<Finding[]> {
  try {
    const client = connect();
    const askedAt = Date.now();
    const status = await client.instance.status();
    const reading = { status, askedAt, answeredAt: Date.now() };
    const outside = await Promise.all([
      attempt("providers", () => checkProviders(client)),
      attempt("channels", () => checkChannels(client, send)),
    ]);
    return [
      ok("web server", `Belfry ${status.version} answers.`),
      checkWorkers(reading),
      checkClock(reading),
      ...outside.flat(),
    ];
  } catch (error) {
    const rest = ["workers", "clock", "providers", "channels"];
    return [
      failed("web server", messageOf(error)),
      ...rest.map((name) => skipped(name, "It is checked through the web server.")),
    ];
  }
}

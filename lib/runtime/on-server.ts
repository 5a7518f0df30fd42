import { issuePasswordLink, RESET_HOURS } from "@/lib/accounts/password-links";
import { closeInvitation } from "@/lib/accounts/passwords";
import { issueToken } from "@/lib/accounts/tokens";
import { recordOnServer } from "@/lib/audit/audit.sql";
import { Problem } from "@/lib/base/problem";
import { openDatabase, type Sql } from "@/lib/db/database";
import { lockSettings } from "@/lib/settings/settings.sql";
import type { Environment } from "./environment";

export function createTokenOnServer(environment: Environment, email: string): Promise<string> {
  return forAccount(environment, email, "tokens.create", async (sql, id) => {
    // Waits for an admin who is renewing the invitation in this very moment.
    await lockSettings(sql, "shared");
    await closeInvitation(sql, id);
    return (await issueToken(sql, id, "Made on the server")).token;
  });
}

export function createResetLinkOnServer(environment: Environment, email: string): Promise<string> {
  return forAccount(environment, email, "passwordLinks.create", (sql, id) =>
    issuePasswordLink(sql, environment.publicUrl, id, RESET_HOURS),
  );
}

/** Whoever can read the server's environment already holds everything, so this asks for no password. */
async function forAccount(
  environment: Environment,
  email: string,
  action: string,
  issue: (sql: Sql, userId: string) => Promise<string>,
): Promise<string> {
  const database = openDatabase(environment.databaseUrl, "belfry command", 1);
  try {
    return await database.transaction(async (sql) => {
      const [account] = await sql<{ id: string; name: string; disabled: boolean }>(
        "select id, name, disabled from users where email = $1",
        [email.trim().toLowerCase()],
      );
      if (!account) throw new Problem("not-found", `No account has the address ${email}.`);
      if (account.disabled)
        throw new Problem("forbidden", `The account ${email} is disabled. An admin can enable it.`);
      await recordOnServer(sql, action, account);
      return issue(sql, account.id);
    });
  } finally {
    await database.pool.end();
  }
}

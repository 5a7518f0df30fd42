import { betterAuth } from "better-auth";
import { APIError } from "better-auth/api";
import { newId } from "@/lib/base/ids";
import { LIMITS } from "@/lib/base/limits";
import type { Database } from "@/lib/db/database";
import type { Vault } from "@/lib/secrets/vault";

export interface Sessions {
  /** Answers a request to sign in or out. */
  handle(request: Request): Promise<Response>;
  holderOf(headers: Headers): Promise<string | null>;
}

export function createSessions({ pool, sql }: Database, vault: Vault, publicUrl: string): Sessions {
  const auth = betterAuth({
    baseURL: publicUrl,
    secret: vault.derive("sessions"),
    database: pool,
    user: { modelName: "users" },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: LIMITS.passwordMinChars,
      maxPasswordLength: LIMITS.passwordMaxChars,
    },
    // Cookies are renewed only in answers that we do not pass on, so a session has a fixed life.
    session: { modelName: "sessions", expiresIn: 30 * 86_400, disableSessionRefresh: true },
    // Its own counts by an address that the client can choose, and only within one process.
    rateLimit: { enabled: false },
    databaseHooks: {
      session: {
        create: {
          async before({ userId }) {
            if ((await sql("select true from users where id = $1 and disabled", [userId])).length === 0)
              return;
            throw new APIError("FORBIDDEN", { message: "This account is disabled. An admin can enable it." });
          },
        },
      },
    },
    // The caller has already matched the Origin, by the rule that every write follows.
    trustedOrigins: (request) => [request?.headers.get("origin") ?? publicUrl],
    advanced: {
      // Instances on different ports of one host share a cookie jar.
      cookiePrefix: `belfry-${vault.derive("cookie name").slice(0, 8)}`,
      database: { generateId: () => newId() },
    },
    telemetry: { enabled: false },
    logger: { level: "error" },
  });
  return {
    handle: (request) => auth.handler(request),
    holderOf: async (headers) => (await auth.api.getSession({ headers }))?.user.id ?? null,
  };
}

import { isServerPass } from "@/lib/accounts/server-pass";
import { holderOfToken } from "@/lib/accounts/tokens";
import { Problem } from "@/lib/base/problem";
import type { Services } from "@/lib/operations/operation";
import { NOBODY, type Actor } from "@/lib/policy/actor";

export function bearerToken(headers: Headers): string | undefined {
  return /^Bearer\s+(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

/** The account behind a token or, with none, a cookie. A disabled account is nobody. */
export async function callerOf(services: Services, headers: Headers): Promise<Actor | null> {
  const { sql } = services.store;
  const token = bearerToken(headers);
  let id: string | null = null;
  if (token !== undefined) id = isServerPass(token) ? NOBODY : await holderOfToken(sql, token);
  else if (headers.has("cookie")) id = await (await services.sessions()).holderOf(headers);
  const account = id && (await services.configuration.current(sql)).owners.get(id);
  return account && !account.disabled ? account : null;
}

/** A browser adds its cookies to a request from any site, but says in `Origin` which site that was. */
export function demandOwnOrigin({ publicUrl }: Services, headers: Headers): void {
  const origin = headers.get("origin") ?? "";
  if (origin === publicUrl || URL.parse(origin)?.host === headers.get("host")) return;
  throw new Problem(
    "forbidden",
    `This request must come from Belfry's own pages at ${publicUrl}. If they are at another address, set BELFRY_URL. Scripts use an API token.`,
  );
}

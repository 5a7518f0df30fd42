import { isServerPass } from "@/lib/accounts/server-pass";
import { LIMITS } from "@/lib/base/limits";
import { Problem } from "@/lib/base/problem";
import type { CallContext, Services } from "@/lib/operations/operation";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { withJsonBody } from "./body";
import { bearerToken, callerOf, demandOwnOrigin } from "./caller";

/** The calls that carry a file. JSON's escapes can double one in size. */
const LARGER_BODIES: [path: RegExp, mostBytes: number][] = [
  [/^\/api\/(v1\/projects\/[^/]+\/files|rpc\/projectFiles\/write)$/, PROJECT_LIMITS.uploadBodyBytes],
  [/^\/api\/(v1|rpc)\/(imports|job-definitions|jobDefinitions)(\/|$)/, 2 * LIMITS.importBytes],
];

/** What comes before an operation on every HTTP interface. */
export async function admit(
  services: Services,
  raw: Request,
): Promise<{ request: Request; context: CallContext }> {
  const caller = await callerOf(services, raw.headers);
  const token = bearerToken(raw.headers);
  const byToken = token !== undefined;
  if (byToken && !caller) {
    throw new Problem("unauthenticated", "This API token is not valid. It may be mistyped or revoked.");
  }
  if (caller && !byToken && raw.method !== "GET") demandOwnOrigin(services, raw.headers);
  const via =
    byToken && isServerPass(token) ? "server" : !byToken && raw.headers.has("origin") ? "page" : "rest";
  const { pathname } = new URL(raw.url);
  const larger = caller ? LARGER_BODIES.find(([path]) => path.test(pathname)) : undefined;
  const request = await withJsonBody(raw, larger?.[1]);
  return { request, context: { ...services, caller, via } };
}

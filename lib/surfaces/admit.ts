import { isServerPass } from "@/lib/accounts/server-pass";
import { Problem } from "@/lib/base/problem";
import type { CallContext, Services } from "@/lib/operations/operation";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { withJsonBody } from "./body";
import { bearerToken, callerOf, demandOwnOrigin } from "./caller";

const UPLOAD = /^\/api\/(v1\/projects\/[^/]+\/files|rpc\/projectFiles\/write)$/;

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
  const isUpload = caller && UPLOAD.test(new URL(raw.url).pathname);
  const request = await withJsonBody(raw, isUpload ? PROJECT_LIMITS.uploadBodyBytes : undefined);
  return { request, context: { ...services, caller, via } };
}

import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { demand } from "@/lib/policy/rights";
import { isWebFailure } from "@/lib/web/failure";
import type { ReaderClient } from "@/lib/web/reader-places";
import type { Connection, WebRequest } from "@/lib/web/request";
import type { PreparedCall, ToolContext, ToolResult } from "../tool";
import { fillSecrets, type FilledRequest, type Template } from "./secrets";

/** How much of a long text one call gives. */
export const PART_CHARS = 15_000;

export const address = z.string().trim().min(1).max(LIMITS.addressChars);

/** A call that makes one guarded request. `use` gives what the model is told, and may throw a WebFailure. */
export function webCall(
  verb: string,
  template: Template,
  context: ToolContext,
  use: (
    request: WebRequest,
    connection: Connection & ReaderClient,
    conceal: FilledRequest["conceal"],
  ) => Promise<ToolResult>,
): PreparedCall {
  demand(context.actor, "web");
  const { request, conceal } = fillSecrets(template, context.secrets);
  const writes = (template.method ?? "GET") !== "GET";
  const reach = { private: false, allowedHosts: context.configuration.settings.allowedPrivateHosts } as const;
  return {
    summary: `${verb} ${template.url}`,
    rule: writes ? "ask" : "allow",
    writes,
    reason: "A request other than GET may change something.",
    // With a secret it goes only to a host that the secret's owner chose, and its address may not be shown.
    url: request.carriesSecret ? undefined : request.url.href,
    sendsMore: Object.keys(template.headers ?? {}).length > 0,
    async perform(mayRedirect) {
      const result = await told(
        use(request, { reach, ownerId: context.ownerId, signal: context.signal, mayRedirect }, conceal),
      );
      return { ...result, text: conceal(result.text) };
    },
  };
}

/** A failure counts as outside content too, since it can quote what a server sent. */
export async function told(work: Promise<ToolResult>): Promise<ToolResult> {
  try {
    return { ...(await work), fromOutside: true };
  } catch (error) {
    if (isWebFailure(error)) return { text: error.message, failed: true, fromOutside: true };
    throw error;
  }
}

/** The zone in which the person reads times: their job's, else their own, else the instance's. */
export async function zoneOf({ database, run, ownerId, configuration }: ToolContext): Promise<string> {
  const [found] = await database.sql<{ zone: string | null }>(
    `select coalesce((select timezone from jobs where id = $1), (select timezone from users where id = $2)) as zone`,
    [run?.jobId ?? null, ownerId],
  );
  return found?.zone ?? configuration.settings.timezone;
}

import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { InferRouterInputs, InferRouterOutputs, RouterClient } from "@orpc/server";
import { messageOf } from "@/lib/base/problem";
import type { Router } from "@/lib/operations/router";
import { findTarget, type Target } from "./target";

export type Client = RouterClient<Router>;
export type Inputs = InferRouterInputs<Router>;
export type Outputs = InferRouterOutputs<Router>;

/** The operations of a running instance. A refusal is thrown with the server's own message. */
export function connect({ url, token }: Target = findTarget()): Client {
  return createORPCClient(
    new RPCLink({
      url: `${url}/api/rpc`,
      headers: { authorization: `Bearer ${token}` },
      fetch: (request) => send(url, request),
    }),
  );
}

async function send(url: string, request: Request): Promise<Response> {
  const response = await fetch(request, { redirect: "manual" }).catch((error: Error) => {
    throw new Error(`Cannot reach Belfry at ${url}: ${messageOf(error.cause ?? error)}.`, { cause: error });
  });
  if (response.headers.get("content-type")?.startsWith("application/json")) return response;
  const elsewhere = URL.parse(response.headers.get("location") ?? "")?.origin;
  const advice = elsewhere
    ? `It redirects to ${elsewhere}, so set BELFRY_URL to that.`
    : "Check BELFRY_URL, and any proxy in between.";
  throw new Error(`${url} answered ${response.status}, and not as Belfry does. ${advice}`);
}

import { type Route, traverseContractProcedures } from "@orpc/server";
import type { Person } from "@/bench/stock/people";
import { createApi } from "@/e2e/support/api";
import { router } from "@/lib/operations/router";

export const OPERATIONS = new Map<string, { method: string; path: string; forAdmins: boolean }>();
traverseContractProcedures({ router, path: [] }, ({ contract, path }) => {
  const { route, meta } = contract["~orpc"] as { route: Route; meta: { right?: string } };
  const { method = "GET", path: address = "" } = route;
  OPERATIONS.set(path.join("."), { method, path: address, forAdmins: meta.right === "admin" });
});

export type Input = Record<string, unknown>;

interface CallOptions {
  /** Tells this use of the operation from others. */
  as?: string;
  /** Somebody else's. */
  token?: string;
  /** The status, for a call that can only be refused. */
  refused?: number;
  /** What its answer has to hold. */
  holds?: string;
}

export type Call = <Answer = { id: string }>(
  name: string,
  input?: Input,
  options?: CallOptions,
) => Promise<Answer>;

/** Calls operations through REST, and tells how long each took until the end of its answer. */
export function callsBy(person: Person, tell: (name: string, label: string, ms: number) => void): Call {
  return async <Answer>(name: string, input: Input = {}, options: CallOptions = {}): Promise<Answer> => {
    const { as, token = person.token, refused, holds = "" } = options;
    const { method = "", path: template = "" } = OPERATIONS.get(name) ?? {};
    const path = template.replace(/\{(\w+)\}/g, (_, key: string) => String(input[key]));
    const rest = Object.fromEntries(Object.entries(input).filter(([key]) => !template.includes(`{${key}}`)));
    const query = new URLSearchParams(rest as Record<string, string>).toString();
    const api = createApi(person.instance.url, token);

    const began = performance.now();
    const response = await (method === "GET"
      ? api.request(method, `${path}?${query}`)
      : api.request(method, path, rest));
    const text = await response.text();
    tell(name, labelOf(person, name, as), performance.now() - began);

    if (!(refused ? response.status === refused : response.ok) || !text.includes(holds))
      throw new Error(`${labelOf(person, name, as)} answered ${response.status}: ${text.slice(0, 300)}`);
    return (response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text) as Answer;
  };
}

export function labelOf({ who }: Person, name: string, as?: string): string {
  return [`\`${name}\``, as, who].filter(Boolean).join(", ");
}

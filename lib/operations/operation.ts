import { os, type Route } from "@orpc/server";
import type { Sessions } from "@/lib/accounts/sessions";
import type { Abilities } from "@/lib/agent/abilities";
import type { Interface } from "@/lib/audit/definitions";
import type { Log } from "@/lib/base/log";
import { Problem } from "@/lib/base/problem";
import type { ConfigurationSource } from "@/lib/configuration/configuration";
import type { Database, Sql } from "@/lib/db/database";
import type { Store } from "@/lib/db/store";
import type { Origin } from "@/lib/jobs/wake-ups";
import type { Actor } from "@/lib/policy/actor";
import { demand, type Right } from "@/lib/policy/rights";
import type { Vault } from "@/lib/secrets/vault";
import { audited, type Changes } from "./audited";
import { refuseUnstorable } from "./refusal";

export interface Services {
  database: Database;
  store: Store;
  /** A connection apart from any transaction, so that the refusal of a wrong password cannot undo its count. */
  guessCounts: Sql;
  vault: Vault;
  configuration: ConfigurationSource;
  log: Log;
  publicUrl: string;
  sessions(): Promise<Sessions>;
  /** Tools, blocks and slash commands, which are themselves made of operations. */
  abilities: () => Promise<Abilities>;
}

export interface CallContext extends Services {
  caller: Actor | null;
  via: Interface;
  /** Set by a tool or a block, for a new job that reports to the conversation it is made in. */
  origin?: Origin;
  /** The call comes from a shared room on a chat platform. */
  inRoom?: boolean;
}

export interface OperationContext extends Services {
  actor: Actor;
}

/** An operation that is not a GET has to say what it changes, so none can escape the audit log. */
type Definition = Route &
  ({ method: "GET"; changes?: never } | { method: "POST" | "PUT" | "PATCH" | "DELETE"; changes: Changes });

const root = os.$context<CallContext>().$meta<{ right?: Right | "public"; changes?: Changes }>({});

const base = root.use(({ next }, input) => {
  refuseUnstorable(input);
  return next();
});

const audit = root.middleware(({ context, next, path, procedure }, input) => {
  const { changes = "nothing" } = procedure["~orpc"].meta;
  if (changes === "nothing") return next();
  return audited({ context, action: path.join("."), changes, input }, (store) =>
    next({ context: { store } }),
  );
});

/** The start of every operation: whichever interface calls it, this is what lets the caller in. */
export function operation(right: Right, { changes, ...route }: Definition) {
  return base
    .meta({ right, changes })
    .route(route)
    .use(({ context: { caller }, next }) => {
      if (!caller)
        throw new Problem("unauthenticated", "Sign in, or send an API token as “Authorization: Bearer …”.");
      demand(caller, right);
      return next({ context: { actor: caller } });
    })
    .use(audit);
}

export function publicOperation({ changes, ...route }: Definition) {
  return base
    .meta({ right: "public", changes })
    .route({ ...route, spec: (spec) => ({ ...spec, security: [] }) })
    .use(({ next }) => next({ context: { caller: null as Actor | null } }))
    .use(audit);
}

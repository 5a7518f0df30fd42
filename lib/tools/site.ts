import type { Place } from "@/lib/agent/abilities";
import type { Log } from "@/lib/base/log";
import { Problem } from "@/lib/base/problem";
import type { Configuration, ConfigurationSource } from "@/lib/configuration/configuration";
import type { Database } from "@/lib/db/database";
import { secretsFor, type Work } from "./secrets";
import { cleaned } from "@/lib/secrets/mask";
import type { ToolContext, ToolSource } from "./tool";

/** Where a model uses tools: a run, or a turn of a conversation. It holds no rights. */
export interface Site {
  database: Database;
  configuration: ConfigurationSource;
  log: Log;
  place: Place;
  run: ToolContext["run"];
  /** The name of the agent at work. */
  agent: string | null;
  projectId: string | null;
  /** What decides on its secrets. */
  work: Work;
  /** The tools that only this kind of site has. */
  ownTools: ToolSource;
  /** Calls that write or would ask are shown, and not made. */
  dry?: boolean;
  signal: AbortSignal;
}

/** The one place that makes a tool's context. Throws a Problem if the account may use no tool at all. */
export function contextAt(site: Site, configuration: Configuration): ToolContext {
  const { place, run, projectId, database, signal } = site;
  const actor = configuration.owners.get(place.actorId);
  if (!actor || actor.disabled) throw new Problem("forbidden", "This account is disabled.");
  return {
    actor,
    ownerId: place.actorId,
    run,
    projectId,
    shared: place.shared,
    secrets: secretsFor(site.work, configuration),
    configuration: configuration.seenBy(place.actorId),
    database,
    signal,
  };
}

/** Text from a model or a tool, made fit to store and to show. */
export function cleanedAt({ configuration, place }: Site, text: string): string {
  return cleaned(text, { mask: configuration.maskFor(place.actorId) });
}

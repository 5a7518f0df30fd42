import type { BuiltIn, ToolDefinition } from "@/lib/agent/abilities";
import type { Configuration, Person } from "@/lib/configuration/configuration";
import type { Database } from "@/lib/db/database";

/** A secret that is bound to the job or agent at work. */
export interface BoundSecret {
  name: string;
  value: string;
  /** The only hosts that a request may carry it to. */
  hosts: string[];
}

/** Who is using tools, and where. It is made afresh for each call, so its rights are never stale. */
export interface ToolContext {
  actor: Person;
  /** The account, or the instance for an instance job. */
  ownerId: string;
  /** Null in chat. */
  run: { id: string; jobId: string; routeChannelId?: string | null } | null;
  projectId: string | null;
  /** Others read what is said here, so nothing personal is in reach. */
  shared: boolean;
  secrets: BoundSecret[];
  configuration: Configuration;
  database: Database;
  signal: AbortSignal;
}

export interface ToolResult {
  text: string;
  failed?: boolean;
  /** The text came from outside, and may be trying to instruct the model. */
  fromOutside?: boolean;
  /** The job that it made or changed, which chat shows as a card. */
  job?: { id: string; name: string };
}

/** A valid call that has not been made yet. */
export interface PreparedCall {
  /** What it would do, as a line of plain text for the person who is asked. */
  summary: string;
  /** What holds unless the agent says otherwise. */
  rule: "allow" | "ask";
  /** Why it asks, as a sentence for the person who is asked. */
  reason?: string;
  /** It asks once the model has read outside content. */
  changesJobs?: boolean;
  /** It changes something, so a dry run shows it and does not make it. */
  writes: boolean;
  /** The address that it fetches, if the model chose one. */
  url?: string;
  /** The model wrote more of the request than its address, such as a header. */
  sendsMore?: boolean;
  perform(mayRedirect?: (target: URL) => boolean): Promise<ToolResult>;
}

export interface Tool extends ToolDefinition {
  /** Has no effect of its own. Throws a Problem, which the model is told, for bad input or a missing right. */
  prepare(input: unknown, context: ToolContext): PreparedCall | Promise<PreparedCall>;
}

export type BuiltInTool = Tool & BuiltIn;

/** The tools that one plugin or feature offers here: none without its grant. A plain job pays no query for it. */
export type ToolSource = (context: ToolContext) => Tool[] | Promise<Tool[]>;

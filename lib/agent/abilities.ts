import type { JSONSchema7 } from "ai";
import type { Interface } from "@/lib/audit/definitions";
import { NOBODY } from "@/lib/policy/actor";

/** The wake-up's place in a chain of them, when a scheduled run sets it. */
export interface ChainLink {
  /** The job that began the chain. */
  chainId: string;
  wakeUpsBefore: number;
  setByJobId: string;
}

/** Who is acting, and where. It holds no rights: those are read afresh for each call. */
export interface Place {
  /** An account, or the instance, which borrows its owner's rights. */
  actorId: string;
  via: Interface;
  /** Null over MCP. */
  conversationId: string | null;
  /** Others read what is said here, so nothing personal is shown or changed. */
  shared: boolean;
  /** Set on a chat platform. `inherited.notifyChannelId` is then that chat's channel, if the person may name it. */
  platform?: "direct" | "room";
  /** A model asks, and not the person in their own words. */
  byModel: boolean;
  /** The tool rules have been applied to the call, and its owner has approved it if they ask for that. */
  ruled?: boolean;
  /** What a wake-up set here inherits. */
  inherited?: {
    model: string | null;
    projectId?: string | null;
    agent?: string | null;
    timezone?: string | null;
    notifyChannelId?: string | null;
  };
  chain?: ChainLink;
}

/** Whose agents are found here. A shared place has nothing personal. */
export function agentOwnerAt({ shared, actorId }: Place): string {
  return shared ? NOBODY : actorId;
}

/** What a call would do, found out with no effect. */
export interface Review {
  summary: string;
  changesJobs: boolean;
  /** Why a person must agree to it first. */
  caution?: string;
}

/** What came of a tool call, a block or a command. A refusal is an outcome too, and says how to do better. */
export interface Deed {
  text: string;
  failed: boolean;
  /** The job that it made or changed. */
  job?: { id: string; name: string };
  /** What the person must be told, whatever the model goes on to say. */
  notice?: string;
  /** The text holds outside content. */
  fromOutside?: boolean;
}

export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: JSONSchema7 & { type: "object" };
}

/** A built-in tool as a person sees it while setting an agent's rules. Each call brings its own rule. */
export interface Listing {
  purpose: string;
  /** Set if most calls ask. */
  rule?: "ask";
  /** When the other rule holds instead. */
  except?: string;
}

export interface BuiltIn extends ToolDefinition {
  listing: Listing;
}

/** The operations, as `runtime` hands them down to chat and to runs. No call throws. */
export interface Abilities {
  tools: BuiltIn[];
  reviewTool(place: Place, name: string, input: unknown): Promise<Review | { refusal: string }>;
  callTool(place: Place, name: string, input: unknown): Promise<Deed>;
  runBlock(place: Place, block: string): Promise<Deed>;
  runSlash(place: Place, text: string): Promise<Deed>;
}

/** Here, and not with the other tools, so that a run can offer it without loading the operations. */
export const WAKE_UP_TOOL = {
  name: "ScheduleWakeup",
  description:
    "Resumes this conversation once, later, with its context. Use it to check back on something or to remind.",
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string", description: "A short name." },
      when: { type: "string", description: 'Such as "in 10m", "at 18:30" or "at 2027-06-14T16:00".' },
      prompt: { type: "string", description: "What to do on waking up." },
    },
    required: ["name", "when", "prompt"],
  },
} satisfies ToolDefinition;

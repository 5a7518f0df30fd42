import type { Agents } from "@/lib/agents/agent";
import type { Bot } from "@/lib/channels/bot";
import type { Channel } from "@/lib/channels/channel";
import { one, type Sql } from "@/lib/db/database";
import type { Provider } from "@/lib/models/provider";
import type { McpServer } from "@/lib/plugins/mcp/server";
import type { Actor } from "@/lib/policy/actor";
import type { Project } from "@/lib/projects/project";
import type { Mask } from "@/lib/secrets/mask";
import type { Bindings } from "@/lib/secrets/secret";
import type { Vault } from "@/lib/secrets/vault";
import type { Settings } from "@/lib/settings/definitions";
import type { SearchService } from "@/lib/web/definitions";
import { readStored } from "./stored.sql";
import { Unsealer } from "./unsealer";

export interface Person extends Actor {
  name: string;
  alertChannelId: string | null;
  forwardChannelId: string | null;
  tokensPerMonth: number | null;
  costPerMonth: number | null;
}

export interface HolidayCalendar {
  id: string;
  name: string;
  dates: string[];
}

/** All that is small, seldom changes and is needed for every run, as of one instant. */
export interface Configuration {
  settings: Settings;
  /** By `ownerId`: the instance's entry is the instance owner, whose rights its jobs borrow. */
  owners: Map<string, Person>;
  projects: Map<string, Project>;
  dataFolder: string;
  providers: Provider[];
  mcpServers: McpServer[];
  agents: Agents;
  channels: Map<string, Channel>;
  bots: Map<string, Bot>;
  holidays: Map<string, HolidayCalendar>;
  /** Of mail watches, by job. */
  mailPasswords: Map<string, { login: string; password: string }>;
  webSearch: SearchService | null;
  secretBindings: Bindings;
  /** Of the keys that are masked for everyone. One person's text takes the masks of `seenBy`. */
  mask: Mask;
  maskEnd: Mask;
  /** The same in every owner's view. */
  maskForEveryone: Mask;
  /** The same, with masks that also know the secrets of this `ownerId`. */
  seenBy(ownerId: string): Configuration;
}

/** Never stale: each use compares revisions, and so sees every change that was committed before it. */
export class ConfigurationSource {
  private cached: { revision: string; configuration: Configuration } | undefined;
  private readonly unsealer: Unsealer;

  constructor(vault: Vault, ownSecrets: string[], dataFolder: string) {
    this.unsealer = new Unsealer(vault, ownSecrets, dataFolder);
  }

  // These three go by the latest that is known, for where no query can be waited for.
  readonly mask: Mask = (text) => this.unsealer.masks.forEveryone.mask(text);
  readonly maskLog: Mask = (text) => this.unsealer.masks.forTheLog(text);
  maskFor(ownerId: string): Mask {
    return this.cached?.configuration.seenBy(ownerId).mask ?? this.mask;
  }

  async current(sql: Sql): Promise<Configuration> {
    const { revision } = await one(sql<{ revision: string }>("select revision from instance"));
    if (this.cached?.revision === revision) return this.cached.configuration;

    const stored = await readStored(sql);
    // Calls that arrive together all read it, and only the first has to open it.
    if (this.cached?.revision === stored.revision) return this.cached.configuration;
    const configuration = this.unsealer.unseal(stored);
    this.cached = { revision: stored.revision, configuration };
    return configuration;
  }
}

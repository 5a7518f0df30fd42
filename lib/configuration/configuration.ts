import { agentKey, type Agent, type Agents } from "@/lib/agents/agent";
import { botsOf, type Bot } from "@/lib/channels/bot";
import type { Channel } from "@/lib/channels/channel";
import { one, type Sql } from "@/lib/db/database";
import type { Provider } from "@/lib/models/provider";
import { credentialsOf } from "@/lib/plugins/mcp/credentials";
import type { Endpoint, McpServer } from "@/lib/plugins/mcp/server";
import { NOBODY, type Actor } from "@/lib/policy/actor";
import { PROJECTS_AS_JSON, projectsById, type Project, type StoredProject } from "@/lib/projects/project";
import type { Mask } from "@/lib/secrets/mask";
import { Masks } from "@/lib/secrets/masks";
import { openSecrets, SECRETS_AS_JSON, type Bindings, type StoredSecret } from "@/lib/secrets/secret";
import type { Vault } from "@/lib/secrets/vault";
import { DEFAULT_SETTINGS, type Settings } from "@/lib/settings/definitions";
import type { SearchService } from "@/lib/web/definitions";
import { masksOf, withViews } from "./masking";

export interface Person extends Actor {
  name: string;
  alertChannelId: string | null;
  forwardChannelId: string | null;
  tokensPerMonth: number | null;
  costPerMonth: number | null;
}

interface HolidayCalendar {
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

interface Stored {
  revision: string;
  settings: Partial<Settings>;
  people: Omit<Person, "activePlugins">[];
  projects: StoredProject[];
  activePlugins: string[];
  mailPasswords: { jobId: string; ownerId: string; login: string; sealedPassword: string }[];
  webSearch: (Omit<SearchService, "apiKey"> & { sealedKey: string | null }) | null;
  secrets: StoredSecret[];
  mcpServers: Omit<McpServer, "endpoint">[];
  holidays: HolidayCalendar[];
  agents: Agent[];
  providers: (Omit<Provider, "apiKey"> & { sealedKey: string | null })[];
  channels: (Omit<Channel, "config"> & { sealedConfig: string })[];
}

/** Never stale: each use compares revisions, and so sees every change that was committed before it. */
export class ConfigurationSource {
  private cached: { revision: string; configuration: Configuration } | undefined;
  private masks: Masks;
  /** So that a change does not open thousands of secrets again. */
  private openedSecrets = new Map<string, string | null>();

  constructor(
    private readonly vault: Vault,
    private readonly ownSecrets: string[],
    private readonly dataFolder: string,
  ) {
    this.masks = new Masks(ownSecrets);
  }

  // These three go by the latest that is known, for where no query can be waited for.
  readonly mask: Mask = (text) => this.masks.forEveryone.mask(text);
  readonly maskLog: Mask = (text) => this.masks.forTheLog(text);
  maskFor(ownerId: string): Mask {
    return this.cached?.configuration.seenBy(ownerId).mask ?? this.mask;
  }

  async current(sql: Sql): Promise<Configuration> {
    const { revision } = await one(sql<{ revision: string }>("select revision from instance"));
    if (this.cached?.revision === revision) return this.cached.configuration;

    const stored = await one(
      sql<Stored>(
        `select revision, settings, array(select name from plugins where enabled) as "activePlugins",
           (select coalesce(json_agg(u), '[]') from (select id, name, role, grants, disabled, "alertChannelId", "forwardChannelId", "tokensPerMonth", "costPerMonth" from users) u) as people,
           ${PROJECTS_AS_JSON} as projects,
           ${SECRETS_AS_JSON} as secrets,
           (select coalesce(json_agg(h order by name), '[]') from holiday_calendars h) as holidays,
           (select coalesce(json_agg(m), '[]') from (
              select p.*, (select "ownerId" from jobs where id = p."jobId") from mail_passwords p) m) as "mailPasswords",
           (select to_json(w) from web_search w) as "webSearch",
           (select coalesce(json_agg(p order by name), '[]') from providers p) as providers,
           (select coalesce(json_agg(m order by name), '[]') from mcp_servers m) as "mcpServers",
           (select coalesce(json_agg(a), '[]') from agents a) as agents,
           (select coalesce(json_agg(c), '[]') from channels c) as channels
         from instance`,
      ),
    );
    const configuration = this.unseal(stored);
    this.cached = { revision: stored.revision, configuration };
    return configuration;
  }

  /** A damaged row must not stop every job: its provider then has no key, and its channel counts as removed. */
  private opened(sealed: string): string | null {
    try {
      return this.vault.open(sealed);
    } catch {
      return null;
    }
  }

  private openSecrets(stored: StoredSecret[]): Map<string, string | null> {
    const known = this.openedSecrets;
    return (this.openedSecrets = new Map(
      stored.map(({ sealedValue }) => [sealedValue, known.get(sealedValue) ?? this.opened(sealedValue)]),
    ));
  }

  private unseal(stored: Stored): Configuration {
    const providers = stored.providers.map(({ sealedKey, ...provider }) => ({
      ...provider,
      apiKey: sealedKey && this.opened(sealedKey),
    }));
    const channels = stored.channels.flatMap(({ sealedConfig, ...channel }) => {
      const config = this.opened(sealedConfig);
      return config === null ? [] : { ...channel, config: JSON.parse(config) as unknown };
    });
    const mcpServers = stored.mcpServers.flatMap((server) => {
      const endpoint = this.opened(server.sealedEndpoint);
      return endpoint === null ? [] : { ...server, endpoint: JSON.parse(endpoint) as Endpoint };
    });
    const mailPasswords = stored.mailPasswords.flatMap(({ sealedPassword, ...mailbox }) => {
      const password = this.opened(sealedPassword);
      return password === null ? [] : { ...mailbox, password };
    });
    const search = stored.webSearch;
    const webSearch = search && {
      kind: search.kind,
      url: search.url,
      apiKey: search.sealedKey && this.opened(search.sealedKey),
    };
    const people = stored.people.map((person) => ({ ...person, activePlugins: stored.activePlugins }));
    const owners = new Map(people.map((person) => [person.id, person]));
    const instanceOwner = people.find((person) => person.role === "owner");
    if (instanceOwner) owners.set(NOBODY, instanceOwner);
    const projects = projectsById(stored.projects, this.dataFolder);
    const { secrets, bindings } = openSecrets(stored.secrets, this.openSecrets(stored.secrets));
    const instanceKeys = [
      ...this.ownSecrets,
      ...(webSearch?.apiKey ? [webSearch.apiKey] : []),
      ...mcpServers.flatMap((server) => credentialsOf(server.endpoint)),
      ...providers.flatMap((provider) => provider.apiKey ?? []),
    ];
    const masks = (this.masks = masksOf(
      instanceKeys,
      { secrets, channels, mailPasswords, projects },
      this.masks,
    ));

    return withViews(masks, {
      settings: { ...DEFAULT_SETTINGS, ...stored.settings },
      owners,
      projects,
      dataFolder: this.dataFolder,
      providers,
      mcpServers,
      agents: new Map(stored.agents.map((agent) => [agentKey(agent), agent])),
      channels: new Map(channels.map((channel) => [channel.id, channel])),
      bots: botsOf(channels),
      holidays: new Map(stored.holidays.map((calendar) => [calendar.id, calendar])),
      mailPasswords: new Map(mailPasswords.map((mailbox) => [mailbox.jobId, mailbox])),
      webSearch,
      secretBindings: bindings,
    });
  }
}

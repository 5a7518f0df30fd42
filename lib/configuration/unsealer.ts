import { agentKey } from "@/lib/agents/agent";
import { botsOf } from "@/lib/channels/bot";
import { credentialsOf } from "@/lib/plugins/mcp/credentials";
import type { Endpoint } from "@/lib/plugins/mcp/server";
import { NOBODY } from "@/lib/policy/actor";
import { projectsById } from "@/lib/projects/project";
import { Masks } from "@/lib/secrets/masks";
import { openSecrets } from "@/lib/secrets/secret";
import type { Vault } from "@/lib/secrets/vault";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import type { Configuration } from "./configuration";
import { masksOf, withViews } from "./masking";
import type { Stored } from "./stored.sql";

/** Turns what is stored into a configuration, and reuses what it can of the one before. */
export class Unsealer {
  /** Those of the latest configuration. */
  masks: Masks;
  /** So that a change does not open thousands of secrets and channels again. */
  private lastOpened = new Map<string, string | null>();

  constructor(
    private readonly vault: Vault,
    private readonly ownSecrets: string[],
    private readonly dataFolder: string,
  ) {
    this.masks = new Masks(ownSecrets);
  }

  /** A damaged row must not stop every job: its provider then has no key, and its channel counts as removed. */
  private opened(sealed: string): string | null {
    try {
      return this.vault.open(sealed);
    } catch {
      return null;
    }
  }

  private openAll(values: string[]): Map<string, string | null> {
    const known = this.lastOpened;
    return (this.lastOpened = new Map(
      values.map((sealed) => [sealed, known.get(sealed) ?? this.opened(sealed)]),
    ));
  }

  unseal(stored: Stored): Configuration {
    const opened = this.openAll([
      ...stored.secrets.map(({ sealedValue }) => sealedValue),
      ...stored.channels.map(({ sealedConfig }) => sealedConfig),
    ]);
    const providers = stored.providers.map(({ sealedKey, ...provider }) => ({
      ...provider,
      apiKey: sealedKey && this.opened(sealedKey),
    }));
    const channels = stored.channels.flatMap(({ sealedConfig, ...channel }) => {
      const config = opened.get(sealedConfig) ?? null;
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
    const { secrets, bindings } = openSecrets(stored.secrets, opened);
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

import type { Agent } from "@/lib/agents/agent";
import type { Channel } from "@/lib/channels/channel";
import { one, type Sql } from "@/lib/db/database";
import type { Provider } from "@/lib/models/provider";
import type { McpServer } from "@/lib/plugins/mcp/server";
import { PROJECTS_AS_JSON, type StoredProject } from "@/lib/projects/project";
import { SECRETS_AS_JSON, type StoredSecret } from "@/lib/secrets/secret";
import type { Settings } from "@/lib/settings/definitions";
import type { SearchService } from "@/lib/web/definitions";
import type { HolidayCalendar, Person } from "./configuration";

export interface Stored {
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

/** One statement, so that all of it is of one instant. */
export function readStored(sql: Sql): Promise<Stored> {
  return one(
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
}

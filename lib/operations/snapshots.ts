import type { AuditSubject } from "@/lib/audit/definitions";
import type { Fields } from "@/lib/audit/difference";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";

export interface Snapshot {
  name: string | null;
  /** Null for what every admin may see. */
  ownerId: string | null;
  fields: Fields;
}

// What the audit log compares before and after a change. $1 is the subject's id.
const SNAPSHOTS: Record<AuditSubject, string> = {
  job: `
    select name, "ownerId",
      to_jsonb(j) - '{id,scheduleSetAt,oneShot,conversationId,sharesConversation,madeInRoom,chainId,wakeUpsBefore,revision,createdAt,updatedAt}'::text[]
        || jsonb_build_object('offeredTo', (select "toId" from handovers where "jobId" = j.id),
          'skippedSlot', (select "skippedSlot" from slots where "jobId" = j.id and "skippedSlot" = "nextRunAt"),
          'webhookUrlMadeAt', (select "createdAt" from webhooks where "jobId" = j.id))
        || jsonb_build_object('sealedPassword', (select "sealedPassword" from mail_passwords where "jobId" = j.id))
        || jsonb_build_object('memory', (select nullif(text, '') from memories where "jobId" = j.id)) as fields
    from jobs j where id = $1::uuid`,
  run: `select "jobName" as name, "ownerId", jsonb_build_object('status', status) as fields from runs where id = $1::uuid`,
  "dry-run": `
    select job->>'name' as name, (job->>'ownerId')::uuid as "ownerId",
      jsonb_build_object('status', status, 'check', job->>'check') as fields from dry_runs where id = $1::uuid`,
  delivery: `
    select r."jobName" as name, d."ownerId", jsonb_build_object('status', d.status, 'channelId', d."channelId") as fields
    from deliveries d join runs r on r.id = d."runId" where d.id = $1::uuid`,
  channel: `
    select name, nullif("ownerId", '${NOBODY}') as "ownerId",
      to_jsonb(c) - '{id,ownerId,lastSentAt,lastError,createdAt}'::text[] as fields
    from channels c where id = $1::uuid`,
  provider: `
    select name, null as "ownerId", to_jsonb(p) - '{id,unpaidModel,probeAt,createdAt}'::text[] as fields from providers p where id = $1::uuid`,
  settings: `
    select null as name, null as "ownerId", settings || coalesce(
      (select jsonb_build_object('webSearch', kind || ' at ' || url, 'sealedKey', "sealedKey") from web_search), '{}') as fields
    from instance where $1::text is not null`,
  plugin: `
    select name, null as "ownerId",
      jsonb_build_object('enabled', enabled) || coalesce(to_jsonb(m) - '{name,tools,checkedAt,lastError}'::text[], '{}') as fields
    from plugins left join mcp_servers m using (name) where name = $1`,
  account: `
    select name, null as "ownerId",
      to_jsonb(u) - '{id,emailVerified,image,createdAt,updatedAt}'::text[]
        || jsonb_build_object('sealedPassword', (select password from credentials where id = u.id)) as fields
    from users u where id = $1::uuid`,
  conversation: `
    select title as name, "ownerId", jsonb_build_object('title', title, 'model', model, 'projectId', "projectId", 'agent', agent) as fields
    from conversations where id = $1::uuid and ("deletedAt" is null or "lastMessageAt" is not null)`,
  project: `
    select name, null as "ownerId", to_jsonb(p) - '{id,createdAt}'::text[] || jsonb_build_object('members', array(
      select email from project_members join users on id = "userId" where "projectId" = p.id order by email)) as fields
    from projects p where id = $1::uuid`,
  calendar: `select name, null as "ownerId", to_jsonb(h) - 'id' as fields from holiday_calendars h where id = $1::uuid`,
  skill: `select name, "ownerId", to_jsonb(s) - 'id' as fields from skills s where id = $1::uuid`,
  agent: `select name, "ownerId", to_jsonb(a) - 'id' as fields from agents a where id = $1::uuid`,
  approval: `
    select "askedBy" as name, "ownerId", jsonb_build_object(tool, status) as fields from approvals where id = $1::uuid`,
  secret: `
    select name, coalesce("ownerId", (select "ownerId" from projects where id = s."projectId")) as "ownerId",
      to_jsonb(s) - '{id,ownerId,updatedAt}'::text[] || (
        select jsonb_build_object('boundTo', jsonb_agg("targetId" order by "targetId") filter (where not held))
        from secret_bindings where "secretId" = s.id) as fields
    from secrets s where id = $1::uuid`,
  token: `select name, "userId" as "ownerId", jsonb_build_object('prefix', prefix) as fields from tokens where id = $1::uuid`,
};

export async function snapshotOf(sql: Sql, subject: AuditSubject, id: string): Promise<Snapshot | null> {
  const [snapshot] = await sql<Snapshot>(SNAPSHOTS[subject], [id]);
  if (snapshot && subject === "settings")
    return { ...snapshot, fields: { ...DEFAULT_SETTINGS, ...snapshot.fields } };
  return snapshot ?? null;
}

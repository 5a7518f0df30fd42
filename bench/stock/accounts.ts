import { randomBytes } from "node:crypto";
import type { Instance } from "@/bench/belfry/instance";
import { newId } from "@/lib/base/ids";
import { newSigningSecret } from "@/lib/channels/webhook/signature";
import { createVault } from "@/lib/secrets/vault";

const CHATS_AN_ACCOUNT = 5;
const MESSAGES_A_CHAT = 20;

export function emailOf(index: number): string {
  return `member${index}@example.com`;
}

/** Members with the owner's password. Each has a channel, a secret, an agent, a skill, a project and chats. */
export async function stockAccounts(
  { postgres: { sql }, variables }: Instance,
  count: number,
): Promise<string[]> {
  const vault = createVault(variables.BELFRY_SECRET ?? "");
  const key = (): string => randomBytes(24).toString("hex");
  const people = Array.from({ length: count }, (_, index) => ({
    id: newId(),
    name: `Member ${index}`,
    email: emailOf(index),
    secret: vault.seal(key()),
    // Nothing is sent: no job that runs has this channel.
    config: vault.seal(
      JSON.stringify({ url: `https://hooks.example.com/${key()}`, secret: newSigningSecret() }),
    ),
  }));
  // What an account has one of takes the account's id.
  await sql(
    `with p as (select * from json_to_recordset($1::json) as p(id uuid, name text, email text, secret text, config text)),
       users as (insert into users (id, name, email, grants) select id, name, email, '{cronjob,web,workspace}' from p),
       credentials as (
         insert into credentials (id, "userId", "accountId", "providerId", password, "updatedAt")
         select p.id, p.id, p.id, c."providerId", c.password, now() from p, credentials c),
       channels as (insert into channels (id, "ownerId", name, kind, "sealedConfig") select id, id, 'Hook', 'webhook', config from p),
       secrets as (insert into secrets (id, "ownerId", name, "sealedValue", hosts) select id, id, 'KEY', secret, '{example.com}' from p),
       agents as (
         insert into agents (id, "ownerId", name, instructions, "fallbackModels", skills, tools)
         select id, id, 'Editor', repeat('Be brief and exact. ', 25), '{}', '{}', '{}' from p),
       skills as (
         insert into skills (id, "ownerId", name, description, content)
         select id, id, 'notes', 'Notes', E'---\\nname: notes\\ndescription: Notes\\n---\\nTake notes.' from p),
       projects as (insert into projects (id, "ownerId", name, kind) select id, id, name, 'managed' from p)
     insert into project_members ("projectId", "userId") select id, id from p`,
    [JSON.stringify(people)],
  );
  await sql(
    `with chats as (
       insert into conversations (id, "ownerId", title, "lastMessageAt")
       select gen_random_uuid(), id, 'Chat ' || n, now() - n * interval '1 day'
       from users, generate_series(1, ${CHATS_AN_ACCOUNT}) n returning id, "lastMessageAt")
     insert into messages (id, "conversationId", kind, text, "createdAt")
     select gen_random_uuid(), id, (array['answer', 'user'])[n % 2 + 1]::"MessageKind", repeat('Some **words** to read. ', 12),
       "lastMessageAt" - n * interval '1 minute' from chats, generate_series(0, ${MESSAGES_A_CHAT - 1}) n`,
  );
  return people.map(({ id }) => id);
}

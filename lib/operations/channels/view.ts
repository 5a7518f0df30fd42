import { z } from "zod";
import { invalid, notFound } from "@/lib/base/problem";
import { kindOf, type Channel, type ChannelKindName } from "@/lib/channels/channel";
import { CHANNEL_KINDS } from "@/lib/channels/kinds";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Channel as ChannelRow, Prisma } from "@/lib/db/generated/client";
import { NOBODY, ownersVisibleTo, scopeOf, SCOPES, type Actor } from "@/lib/policy/actor";
import { demand, mayDeliverTo } from "@/lib/policy/rights";
import { name } from "../fields";
import { refusalOfIssue } from "../refusal";

const kind = z.enum(Object.keys(CHANNEL_KINDS) as ChannelKindName[]);

export const channelInput = z.strictObject({
  name,
  kind,
  config: z
    .record(z.string(), z.unknown())
    .describe("For a webhook: {url}, and a whsec_ secret if you have one."),
  scope: z.enum(SCOPES).optional().describe("“instance” for admins and “personal” for members, if left out."),
  open: z.boolean().optional().describe("Lets everyone name this instance channel as a destination."),
});

export const channelView = z.object({
  id: z.string(),
  name: z.string(),
  kind,
  scope: z.enum(SCOPES),
  open: z.boolean(),
  destination: z.string().describe("Where it leads, without the parts that are secret."),
  isNotificationChannel: z.boolean(),
  usable: z.boolean().describe("Whether the caller may name it as a destination."),
  manageable: z.boolean(),
  lastSentAt: z.date().nullable(),
  lastError: z.string().nullable().describe("Set while its latest send has failed."),
  createdAt: z.date(),
});

export function viewChannel(
  row: ChannelRow,
  channel: Channel,
  actor: Actor,
  { settings }: Configuration,
): z.infer<typeof channelView> {
  const manageable = ownersVisibleTo(actor).includes(row.ownerId);
  return {
    ...row,
    kind: channel.kind,
    scope: scopeOf(row.ownerId),
    destination: manageable ? kindOf(channel).describe(channel.config) : "",
    lastError: manageable ? row.lastError : null,
    isNotificationChannel: row.id === settings.notificationChannelId,
    usable: mayDeliverTo(actor, row),
    manageable,
  };
}

export function visibleTo(actor: Actor): Prisma.ChannelWhereInput {
  return { OR: [{ ownerId: { in: ownersVisibleTo(actor) } }, { ownerId: NOBODY, open: true }] };
}

export function managedChannel({ channels }: Configuration, actor: Actor, id: string): Channel {
  const channel = channels.get(id);
  if (channel && ownersVisibleTo(actor).includes(channel.ownerId)) return channel;
  if (channel && mayDeliverTo(actor, channel)) demand(actor, "admin");
  throw notFound("channel");
}

export function configFrom(channel: Pick<Channel, "kind" | "config" | "ownerId">, input: unknown): unknown {
  const scope = scopeOf(channel.ownerId);
  if (!kindOf(channel).scopes.includes(scope)) {
    throw invalid(
      "kind",
      "A bot is added for the instance, by an admin. To hear from it yourself, link your account.",
    );
  }
  const { data, error } = kindOf(channel).input.safeParse(input);
  if (error?.issues[0]) throw refusalOfIssue(error.issues[0], ["config"]);
  return kindOf(channel).configure(data, channel.config, scope);
}

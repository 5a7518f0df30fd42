import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import { kindOf, type Channel, type ChannelKindName } from "@/lib/channels/channel";
import { awaitsConfirmation } from "@/lib/channels/email/confirmation";
import { CHANNEL_KINDS } from "@/lib/channels/kinds";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import type { Channel as ChannelRow } from "@/lib/db/rows";
import type { Prisma } from "@/lib/db/store";
import { backlogsOf } from "@/lib/delivery/backlog.sql";
import { NOBODY, ownersAnsweredBy, ownersVisibleTo, scopeOf, SCOPES, type Actor } from "@/lib/policy/actor";
import { demand, mayDeliverTo } from "@/lib/policy/rights";
import { name } from "../fields";
import { fieldsOf } from "./config";

export const channelKind = z.enum(Object.keys(CHANNEL_KINDS) as ChannelKindName[]);

const fieldsByKind = Object.entries(CHANNEL_KINDS).map(
  ([kindName, { secretFields, shownFields }]) =>
    `${kindName}: ${[...secretFields, ...shownFields].join(", ")}.`,
);

export const channelInput = z.strictObject({
  name,
  kind: channelKind,
  config: z.record(z.string(), z.unknown()).describe(fieldsByKind.join(" ")),
  scope: z.enum(SCOPES).optional().describe("“instance” for admins and “personal” for members, if left out."),
  open: z.boolean().optional().describe("Lets everyone name this instance channel as a destination."),
});

export const channelView = z.object({
  id: z.string(),
  name: z.string(),
  kind: channelKind,
  scope: z.enum(SCOPES),
  open: z.boolean(),
  destination: z.string().describe("Where it leads, without the parts that are secret."),
  config: z.record(z.string(), z.unknown()).describe("The fields that are not secret."),
  storedSecrets: z.array(z.string()).describe("The names of the secret fields that have a value."),
  unconfirmed: z.boolean().describe("It takes no messages until its address is confirmed."),
  isNotificationChannel: z.boolean(),
  usable: z.boolean().describe("Whether the caller may name it as a destination."),
  manageable: z.boolean(),
  lastSentAt: z.date().nullable(),
  lastError: z.string().nullable().describe("Set while its latest send has failed."),
  waiting: z.number().describe("How many of the caller's messages wait on it."),
  parked: z.number().describe("How many of the caller's messages are parked, or of unknown outcome."),
  createdAt: z.date(),
});

export type ChannelView = z.infer<typeof channelView>;

/** Leaves out a row that the configuration lacks, which is one that has just gone or cannot be unsealed. */
export async function viewChannels(
  sql: Sql,
  rows: ChannelRow[],
  actor: Actor,
  { channels, settings }: Configuration,
): Promise<ChannelView[]> {
  const ids = rows.map(({ id }) => id);
  const backlogs = await backlogsOf(sql, ids, ownersAnsweredBy(actor));
  return rows.flatMap((row) => {
    const [channel, backlog] = [channels.get(row.id), backlogs.get(row.id)];
    if (!channel || !backlog) return [];
    const manageable = ownersVisibleTo(actor).includes(row.ownerId);
    const config = manageable ? channel.config : {};
    return {
      ...row,
      ...backlog,
      kind: channel.kind,
      scope: scopeOf(row.ownerId),
      destination: manageable ? kindOf(channel).describe(config) : "",
      config: fieldsOf(config, kindOf(channel).shownFields),
      storedSecrets: Object.keys(fieldsOf(config, kindOf(channel).secretFields)),
      unconfirmed: awaitsConfirmation(channel),
      lastError: manageable ? row.lastError : null,
      isNotificationChannel: row.id === settings.notificationChannelId,
      usable: mayDeliverTo(actor, row),
      manageable,
    };
  });
}

export async function viewChannel(
  sql: Sql,
  row: ChannelRow | null,
  actor: Actor,
  configuration: Configuration,
): Promise<ChannelView> {
  const [view] = await viewChannels(sql, row ? [row] : [], actor, configuration);
  if (!view) throw notFound("channel");
  return view;
}

export function channelsVisibleTo(prisma: Prisma, actor: Actor): Prisma["Channel"] {
  return prisma.Channel.where(({ ownerId, open }, { fns }) =>
    fns.or(ownerId.in(ownersVisibleTo(actor)), fns.and(ownerId.eq(NOBODY), open.eq(true))),
  );
}

export function visibleChannel({ channels }: Configuration, actor: Actor, id: string): Channel {
  const channel = channels.get(id);
  if (channel && (ownersVisibleTo(actor).includes(channel.ownerId) || mayDeliverTo(actor, channel)))
    return channel;
  throw notFound("channel");
}

export function managedChannel(configuration: Configuration, actor: Actor, id: string): Channel {
  const channel = visibleChannel(configuration, actor, id);
  if (channel.ownerId === NOBODY) demand(actor, "admin");
  return channel;
}

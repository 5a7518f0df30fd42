import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { excerpt } from "@/lib/base/text";
import type { Channel } from "@/lib/channels/channel";
import { channelMeant } from "@/lib/channels/naming";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { addDeliveries } from "@/lib/delivery/outbox.sql";
import { NOBODY } from "@/lib/policy/actor";
import { lackOf, mayDeliverTo } from "@/lib/policy/rights";
import { cleaned } from "@/lib/secrets/mask";
import { defineTool } from "../define";
import type { ToolContext, ToolSource } from "../tool";

const SENDS: Rate = { what: "Sending to channels by tool", most: 120, seconds: 3600 };

function channelsInReach({ actor, ownerId, shared, configuration }: ToolContext): Channel[] {
  if (lackOf(actor, "schedule")) return [];
  return [...configuration.channels.values()].filter(
    (channel) =>
      mayDeliverTo(actor, channel) && (channel.ownerId === NOBODY || (!shared && ownerId !== NOBODY)),
  );
}

const sendToChannel = defineTool(
  {
    name: "SendToChannel",
    description:
      "Sends a message to a channel, such as a chat, a mailbox or a phone. Use it only when asked to send " +
      "something elsewhere: your final reply is delivered without it.",
    purpose: "Send a message to a channel",
    rule: "ask",
  },
  {
    channel: z
      .string()
      .max(LIMITS.nameChars)
      .describe("Its name, or its kind (telegram, email, …) if only one fits."),
    text: z.string().trim().min(1).max(LIMITS.promptChars).describe("Markdown."),
    title: z.string().trim().max(LIMITS.nameChars).optional().describe("A heading, or a mail's subject."),
  },
  (input, context) => {
    const { ownerId, run, configuration, database } = context;
    const channel = channelMeant(input.channel, channelsInReach(context), () => true, "channel");
    const title = input.title ? cleaned(input.title, configuration) : null;
    const text = cleaned(input.text, configuration);
    return {
      summary: `Send to ${channel.name} (${channel.kind}): ${excerpt(title ? `${title}: ${text}` : text, 300)}`,
      rule: "ask",
      writes: true,
      async perform() {
        await database.transaction(async (sql) => {
          await spend(sql, SENDS, ownerId);
          await addDeliveries(
            sql,
            [{ jobId: run?.jobId, ownerId, channelId: channel.id, title, text }],
            Date.now(),
          );
        });
        return {
          text: `The message is on its way to ${channel.name}. Belfry retries it if need be; do not send it again.`,
        };
      },
    };
  },
);

export const CHANNEL_TOOLS = [sendToChannel];

/** Where there is nowhere else to send, a prompt that says “send me …” must not end up waiting for approval. */
export const channelTools: ToolSource = (context) =>
  channelsInReach(context).some(({ id }) => id !== context.run?.routeChannelId) ? CHANNEL_TOOLS : [];

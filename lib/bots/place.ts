import { capitalised } from "@/lib/base/text";
import { addressOfChannel } from "@/lib/channels/bot";
import type { Question } from "@/lib/chat/turn";
import { mayDeliverTo } from "@/lib/policy/rights";
import { conversationFor } from "./conversation.sql";
import type { Inbound } from "./inbox.sql";
import { speakerOf } from "./link";
import type { BotMeans } from "./receive";

/** Who is speaking and where, as of now. Null if they have been unlinked or disabled since they wrote. */
export async function placeOf(
  { database, configuration }: BotMeans,
  { botId, senderId, chat, address, roomTitle }: Inbound,
): Promise<Question["place"] | null> {
  const current = await configuration.current(database.sql);
  const speaker = speakerOf(current, botId, senderId);
  if (!speaker || speaker.person.disabled) return null;
  const { person, link } = speaker;

  const inRoom = roomTitle !== null;
  const { id, model, projectId, agent } = await conversationFor(database.sql, {
    ownerId: person.id,
    chatKey: `${botId} ${chat}`,
    title: inRoom ? `${roomTitle} on ${capitalised(link.kind)}` : link.name,
    inRoom,
  });
  const where = { actorId: person.id, conversationId: id, via: "chat", byModel: false } as const;
  if (!inRoom) {
    const inherited = { model, projectId, agent, notifyChannelId: link.id };
    return { ...where, platform: "direct", shared: false, inherited };
  }

  const ofRoom = (current.bots.get(botId)?.channels ?? []).filter((channel) => mayDeliverTo(person, channel));
  const channel =
    ofRoom.find((one) => addressOfChannel(one) === address) ??
    ofRoom.find((one) => addressOfChannel(one) === chat);
  return { ...where, platform: "room", shared: true, inherited: { model, notifyChannelId: channel?.id } };
}

import { storable } from "@/lib/base/text";
import type { Heard } from "@/lib/channels/listening";
import type { ChatMeans } from "@/lib/chat/turn";
import { cleaned } from "@/lib/secrets/mask";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { asChatText, isUrgent } from "./chat-text";
import { storeInbound } from "./inbox.sql";
import { linkByCode, speakerOf } from "./link";
import { linkCodeIn, spendLinkCode } from "./link-code";

export type BotMeans = WorkerContext & ChatMeans;

/** Stores what a linked person said. Of a stranger's message nothing is kept, and nothing comes, unless it is a good code. */
export async function receive(means: BotMeans, botId: string, heard: Heard): Promise<void> {
  const { database } = means;
  const configuration = await means.configuration.current(database.sql);
  const speaker = speakerOf(configuration, botId, heard.senderId);
  const code = linkCodeIn(heard.text);
  // Everyone in the room has read it.
  if (code && heard.roomTitle !== null) await spendLinkCode(database.sql, code);
  else if (code && !speaker) await linkByCode(means, botId, heard, code);
  if (!speaker || speaker.person.disabled) return;

  const text = cleaned(asChatText(heard.text), configuration.seenBy(speaker.person.id));
  const roomTitle = heard.roomTitle && storable(heard.roomTitle);
  await storeInbound(database.sql, botId, { ...heard, roomTitle, text, urgent: isUrgent(text) });
}

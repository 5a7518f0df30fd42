import type { BotFullInfo, Message, MessageEntity } from "grammy/types";
import { addressOf } from "../address";
import { quoted, type Heard } from "../listening";

const ATTACHMENTS = [
  "photo",
  "document",
  "voice",
  "audio",
  "video",
  "video_note",
  "sticker",
  "location",
  "contact",
];

/** Null for what is not a person speaking to this bot. */
export function heardIn(message: Message, me: BotFullInfo): Heard | null {
  const { chat, from, reply_to_message: repliedTo } = message;
  // An admin who posts as the group cannot be told from another.
  if (!from || from.is_bot || message.sender_chat) return null;
  const typed = message.text ?? message.caption;
  if (typed === undefined && !ATTACHMENTS.some((kind) => kind in message)) return null;

  const { text, mentioned } = asMarkdown(typed ?? "", message.entities ?? message.caption_entities ?? [], me);
  const isDirect = chat.type === "private";
  const isForwarded = message.forward_origin !== undefined;
  // In a forum, every message is a reply to the one that opened its topic.
  const isReply = repliedTo?.from?.id === me.id && !repliedTo.forum_topic_created;
  if (!isDirect && (isForwarded || !(mentioned || isReply))) return null;
  return {
    key: `${chat.id} ${message.message_id}`,
    senderId: String(from.id),
    chat: String(chat.id),
    address: addressOf(chat.id, message.is_topic_message ? message.message_thread_id : undefined),
    roomTitle: isDirect ? null : chat.title,
    text: isForwarded ? quoted(text) : text,
  };
}

/** Telegram's apps take the backticks and links out of what was typed, and send them apart. */
function asMarkdown(
  typed: string,
  entities: MessageEntity[],
  me: BotFullInfo,
): { text: string; mentioned: boolean } {
  const handle = `@${me.username}`.toLowerCase();
  let [text, done, mentioned] = ["", 0, false];
  for (const entity of entities.toSorted((a, b) => a.offset - b.offset)) {
    const inner = typed.slice(entity.offset, entity.offset + entity.length);
    const namesBot = ["mention", "bot_command"].includes(entity.type) && inner.toLowerCase().endsWith(handle);
    const written = namesBot ? inner.slice(0, -handle.length) : markupOf(entity, inner);
    if (written === null || entity.offset < done) continue;
    mentioned ||= namesBot;
    text += typed.slice(done, entity.offset) + written;
    done = entity.offset + entity.length;
  }
  return { text: text + typed.slice(done), mentioned };
}

function markupOf(entity: MessageEntity, inner: string): string | null {
  if (entity.type === "pre") return `\n\`\`\`${entity.language ?? ""}\n${inner.trim()}\n\`\`\`\n`;
  if (entity.type === "code") return `\`${inner}\``;
  return entity.type === "text_link" ? `[${inner}](${entity.url})` : null;
}

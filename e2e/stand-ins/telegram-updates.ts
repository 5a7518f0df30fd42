import type { ScriptedAnswer } from "./loopback";
import { json } from "./platform";
import { startTelegram, telegramError } from "./telegram";
import type { TwoWay } from "./two-way";

const ROOM = { id: -1002000, type: "supergroup", title: "Team" };

const CONFLICT = "Conflict: terminated by other getUpdates request";

/** An update stays until a later call confirms it by its offset, and a second poller ends the first. */
export async function startTwoWayTelegram(): Promise<TwoWay & { update(fields: object): void }> {
  const telegram = await startTelegram();
  let updates: { update_id: number }[] = [];
  let [count, most] = [0, 0];
  let latest = {};
  let poller: ((answer: ScriptedAnswer) => void) | null = null;
  const waiting = (): ScriptedAnswer => json({ ok: true, result: updates });

  function answerPoller(answer: ScriptedAnswer): void {
    poller?.(answer);
    poller = null;
  }
  telegram.handlers.getUpdates = ({ offset = 0, timeout }, { closed }) => {
    most = Math.max(most, poller ? 2 : 1);
    answerPoller(telegramError(409, CONFLICT));
    updates = updates.filter(({ update_id }) => update_id >= Number(offset));
    if (updates.length > 0 || !timeout) return waiting();
    return new Promise((resolve) => {
      poller = resolve;
      void closed.then(() => poller === resolve && (poller = null));
    });
  };

  telegram.handlers.sendChatAction = () => json({ ok: true, result: true });

  function update(fields: object): void {
    latest = fields;
    updates.push({ ...fields, update_id: ++count });
    answerPoller(waiting());
  }
  function post(person: number, chat: object, text: string, more = {}): void {
    const entities = [...text.matchAll(/(?<!\S)(?:\/\w+(?:@\w+)?|@\w+)/g)].map(({ 0: word, index }) => ({
      type: word.startsWith("/") ? "bot_command" : "mention",
      offset: index,
      length: word.length,
    }));
    const from = { id: person, is_bot: false, first_name: `Person ${person}` };
    update({ message: { message_id: count + 1, from, chat, text, entities, ...more } });
  }

  return {
    ...telegram,
    kind: "telegram",
    config: { ...telegram.config, chatId: String(ROOM.id) },
    room: String(ROOM.id),
    directChatOf: String,
    update,
    say: (person, text, more) =>
      post(person, { id: person, type: "private", first_name: `Person ${person}` }, text, more),
    mention: (person, text, more) => post(person, ROOM, `@belfry_bot ${text}`, more),
    chatter: (person, text) => post(person, ROOM, text),
    repeat: () => update(latest),
    unacknowledged: () => updates.length,
    listeners: () => ({ open: poller ? 1 : 0, most }),
    dropListeners: () => answerPoller("cut"),
  };
}

import { startTwoWayDiscord } from "../stand-ins/discord-gateway";
import { startTwoWaySlack } from "../stand-ins/slack-socket";
import { startTwoWayTelegram } from "../stand-ins/telegram-updates";
import type { TwoWay } from "../stand-ins/two-way";
import type { Api } from "./api";
import type { Answers } from "./records";

export const TWO_WAY = {
  telegram: startTwoWayTelegram,
  slack: startTwoWaySlack,
  discord: startTwoWayDiscord,
};

/** Vitest and Playwright each bring their own. */
type Waiter = (check: () => unknown) => Promise<unknown>;

/** Adds the platform's room as an instance channel, and gives what a test needs to talk to its bot. */
export async function addBot<Platform extends TwoWay>(api: Api, platform: Platform, until: Waiter) {
  const { kind, config } = platform;
  const { id } = await api.post<{ id: string }>("/channels", { name: `${kind} room`, kind, config });
  const listener = () => api.get<Answers["channels"]["listener"]>(`/channels/${id}/listener`);
  const textsIn = (chat: string) =>
    platform.posted.filter(({ chatId }) => chatId === chat).map(({ markup }) => markup);

  async function arrival(chat: string, wanted: string | RegExp, from = 0): Promise<string> {
    const find = () =>
      textsIn(chat)
        .slice(from)
        .find((text) => (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)));
    await until(() => {
      if (!find()) throw new Error(`${wanted} is not among ${JSON.stringify(textsIn(chat))}.`);
    });
    return find()!;
  }
  function nextIn(chat: string, write: () => void): Promise<string> {
    const from = textsIn(chat).length;
    write();
    return arrival(chat, "", from);
  }
  const ask = (person: number, text: string, more?: object) =>
    nextIn(platform.directChatOf(person), () => platform.say(person, text, more));

  return {
    ...platform,
    id,
    listener,
    textsIn,
    arrival,
    ask,
    askInRoom: (person: number, text: string, more?: object) =>
      nextIn(platform.room, () => platform.mention(person, text, more)),
    listening: () =>
      until(async () => {
        const now = await listener();
        if (now.state !== "listening") throw new Error(JSON.stringify(now));
      }),

    /** Gives the id of the linked chat's channel. */
    async link(as: Api, person: number): Promise<string> {
      await ask(person, (await as.post<{ code: string }>("/me/link-code")).code);
      return (await as.get<Answers["linkedChats"]["list"]>("/me/linked-chats")).items[0]!.id;
    },
  };
}

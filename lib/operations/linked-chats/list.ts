import { z } from "zod";
import { botsToHear } from "@/lib/channels/bot";
import { operation } from "../operation";

export const listLinkedChats = operation("account", {
  method: "GET",
  path: "/me/linked-chats",
  summary: "One's linked chats, and the bots that one can link to; removing its channel unlinks a chat",
})
  .output(
    z.object({
      items: z.array(
        z.object({
          id: z.string().describe("The id of its channel."),
          name: z.string(),
          kind: z.string(),
          botName: z.string().nullable().describe("Null once its bot has been removed."),
          createdAt: z.date(),
        }),
      ),
      bots: z.array(z.object({ kind: z.string(), name: z.string() })),
    }),
  )
  .handler(async ({ context: { store, actor, configuration } }) => {
    const current = await configuration.current(store.sql);
    const [links, named] = await Promise.all([
      store.prisma.Channel.where({ ownerId: actor.id })
        .where(({ botId }) => botId.isNotNull())
        .orderBy(({ id }) => id.desc())
        .all(),
      store.prisma.Bot.where(({ id }) => id.in([...current.bots.keys()])).all(),
    ]);
    const nameOf = (botId: string | null): string | null =>
      named.find(({ id }) => id === botId)?.name ?? null;
    return {
      items: links.map((link) => ({ ...link, botName: nameOf(link.botId) })),
      bots: botsToHear(current).flatMap(({ id, carrier }) => {
        const name = nameOf(id);
        return name ? { kind: carrier.kind, name } : [];
      }),
    };
  });

import { recordChange } from "@/lib/audit/audit.sql";
import { newId } from "@/lib/base/ids";
import { literal } from "@/lib/base/markdown";
import { isProblem } from "@/lib/base/problem";
import { capitalised } from "@/lib/base/text";
import type { Channel } from "@/lib/channels/channel";
import type { Heard } from "@/lib/channels/listening";
import type { Configuration, Person } from "@/lib/configuration/configuration";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { addDeliveries } from "@/lib/delivery/outbox.sql";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { storeInbound } from "./inbox.sql";
import { spendLinkCode } from "./link-code";

// For each sender. A limit for the whole bot would let a stranger keep everyone from linking.
const GUESSES: Rate = { what: "Linking", most: 5, seconds: 600 };

export interface Speaker {
  person: Person;
  /** Their direct chat with the bot. */
  link: Channel;
}

export function speakerOf(
  { channels, owners }: Configuration,
  botId: string,
  senderId: string,
): Speaker | null {
  const link = [...channels.values()].find(
    (channel) => channel.botId === botId && channel.senderId === senderId,
  );
  const person = link && owners.get(link.ownerId);
  return person ? { person, link } : null;
}

/** Makes a stranger's direct chat a channel of the person whose code they sent. A bad code gets no answer. */
export async function linkByCode(
  worker: WorkerContext,
  botId: string,
  heard: Heard,
  code: string,
): Promise<void> {
  const { database, vault, clock } = worker;
  try {
    await spend(database.sql, GUESSES, `${botId} ${heard.senderId}`);
  } catch (error) {
    if (isProblem(error)) return;
    throw error;
  }

  await database.transaction(async (sql) => {
    const configuration = await worker.configuration.current(sql);
    const bot = configuration.bots.get(botId);
    const person = configuration.owners.get((await spendLinkCode(sql, code)) ?? "");
    if (!bot || !person || person.disabled) return;

    const { kind } = bot.carrier;
    const [id, ownerId] = [newId(), person.id];
    const name = unusedName(`My ${capitalised(kind)}`, ownerId, configuration);
    await sql(
      `insert into channels (id, "ownerId", name, kind, "sealedConfig", "botId", "senderId") values ($1, $2, $3, $4, $5, $6, $7)`,
      [id, ownerId, name, kind, vault.seal(JSON.stringify({ chatId: heard.chat })), botId, heard.senderId],
    );
    await storeInbound(sql, botId, { ...heard, text: null, urgent: false });
    await recordChange(sql, {
      actorId: ownerId,
      actorName: person.name,
      via: "chat",
      action: "linkedChats.link",
      subject: "channel",
      subjectId: id,
      subjectName: name,
      ownerId,
      before: null,
      after: { name, kind, senderId: heard.senderId },
    });
    const text = `This chat is now linked to ${literal(person.name)} in Belfry. Ask for a job in plain words, and its results will come here.`;
    await addDeliveries(sql, [{ ownerId, channelId: id, title: null, text }], clock.now());
  });
}

function unusedName(wanted: string, ownerId: string, { channels }: Configuration): string {
  const taken = [...channels.values()]
    .filter((channel) => channel.ownerId === ownerId)
    .map(({ name }) => name);
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted} ${count}`;
    if (!taken.includes(name)) return name;
  }
}

import type { ImapFlow, MailboxObject } from "imapflow";
import { literal, literalLines } from "@/lib/base/markdown";
import { counted, excerpt } from "@/lib/base/text";
import { formatInstant } from "@/lib/schedule";
import { isWebFailure } from "@/lib/web/failure";
import type { Mail } from "@/lib/web/read/mail";
import { read } from "@/lib/web/reader";
import { withMailbox } from "../imap";
import { LONG_BACKLOG, type Lookout, type Watcher } from "../kind";

// The rest stay in the mailbox until the next look.
const MOST_MESSAGES = 50;

// A message's text comes before its attachments.
const SOURCE_BYTES = 256 * 1024;

const TEXT_CHARS = 4_000;
const HEADER_CHARS = 250;

interface Seen {
  /** UIDs mean something only while this stays the same. */
  validity: string;
  uid: number;
  /** Of the last message seen, to find the place again when they stop doing so. */
  messageId: string | null;
  receivedAt: number;
}

export const watcher: Watcher<Seen> = {
  first: (lookout) =>
    withMailbox(lookout, async (client, mailbox) => {
      const empty = { validity: String(mailbox.uidValidity), uid: 0, messageId: null, receivedAt: 0 };
      const summary = `The folder ${mailbox.path} has ${counted(mailbox.exists, "message")}.`;
      const newest = mailbox.exists > 0 && (await client.fetchOne("*", { uid: true }));
      if (mailbox.exists > 0 && !newest) throw new Error("its newest message could not be fetched");
      const { seen, changes } = await fetchMessages(client, newest ? [newest.uid] : [], empty, lookout);
      return { seen, summary, sample: changes.join("") };
    }),

  again: (lookout, before) =>
    withMailbox(lookout, async (client, mailbox) => {
      const seen = await placeIn(client, mailbox, before);
      // A range that ends in * always holds the newest message, new or not.
      const uids = mailbox.exists > 0 ? await search(client, { uid: `${seen.uid + 1}:*` }) : [];
      return fetchMessages(
        client,
        uids.filter((uid) => uid > seen.uid).slice(0, MOST_MESSAGES),
        seen,
        lookout,
      );
    }),

  heading: ({ username = "" }) => `New mail for ${literal(username)}:`,
  mostUntold: LONG_BACKLOG,
};

/** After a mailbox was rebuilt or moved, its old mail is not news, and what came since is not lost. */
async function placeIn(client: ImapFlow, mailbox: MailboxObject, seen: Seen): Promise<Seen> {
  const validity = String(mailbox.uidValidity);
  if (validity === seen.validity) return seen;
  if (mailbox.exists === 0) return { ...seen, validity, uid: 0 };
  const [same] = seen.messageId ? await search(client, { header: { "message-id": seen.messageId } }) : [];
  if (same) return { ...seen, validity, uid: same };

  let uid = mailbox.uidNext - 1;
  // SINCE compares days, in a zone of the server's choice.
  const since = new Date(Math.max(0, seen.receivedAt - 86_400_000));
  for await (const message of client.fetch({ since }, { uid: true, internalDate: true }, { uid: true })) {
    if (new Date(message.internalDate ?? 0).getTime() > seen.receivedAt) uid = Math.min(uid, message.uid - 1);
  }
  return { ...seen, validity, uid };
}

async function search(client: ImapFlow, query: Parameters<ImapFlow["search"]>[0]): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!Array.isArray(uids)) throw new Error("its search failed");
  return uids.sort((a, b) => a - b);
}

async function fetchMessages(
  client: ImapFlow,
  uids: number[],
  before: Seen,
  lookout: Lookout,
): Promise<{ seen: Seen; changes: string[] }> {
  const wanted = { uid: true, envelope: true, internalDate: true, source: { maxLength: SOURCE_BYTES } };
  const changes: string[] = [];
  let seen = before;
  // With a slow server, some now and the rest next time is better than timing out on them all for ever.
  const stopAt = performance.now() + lookout.timeoutSeconds * 500;
  for (const uid of uids) {
    if (performance.now() > stopAt) break;
    const message = await client.fetchOne(String(uid), wanted, { uid: true });
    // It was deleted meanwhile.
    if (!message || !message.source) continue;
    const receivedAt = new Date(message.internalDate ?? lookout.now).getTime() || lookout.now;
    changes.push(
      changeOf(await parsed(message.source, message.envelope?.subject ?? "", lookout), receivedAt, lookout),
    );
    const messageId = message.envelope?.messageId?.slice(0, HEADER_CHARS) ?? null;
    seen = { ...seen, uid, messageId, receivedAt: Math.max(receivedAt, seen.receivedAt) };
  }
  return { seen, changes };
}

/** Anyone can send mail, so one message that cannot be read must not stop the watch. */
async function parsed(source: Uint8Array, subject: string, lookout: Lookout): Promise<Mail> {
  try {
    return await read("mail", source, lookout);
  } catch (error) {
    if (isWebFailure(error)) return { from: "", subject: subject.replace(/\s+/g, " "), text: error.message };
    throw error;
  }
}

function changeOf(
  { from, subject, text }: Mail,
  receivedAt: number,
  { clean, room, timezone }: Lookout,
): string {
  const header = (value: string): string => excerpt(literal(clean(value)), HEADER_CHARS);
  const head = `**${header(subject) || "No subject"}**\nFrom ${header(from) || "an unknown sender"} (${formatInstant(receivedAt, timezone)})`;
  const quoted = clean(text)
    .slice(0, TEXT_CHARS + 1)
    .split("\n")
    .map((line) => `> ${literalLines(line)}`);
  return text
    ? `${head}\n\n${excerpt(quoted.join("\n"), Math.min(TEXT_CHARS, room - head.length - 3))}`
    : head;
}

import { lookup } from "node:dns/promises";
import { ImapFlow, type MailboxObject } from "imapflow";
import { messageOf } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { isPublicAddress } from "@/lib/network/address";
import { guardedLookup, guardFor, isAddressRefusal } from "@/lib/network/dispatcher";
import { isWebFailure, WebFailure } from "@/lib/web/failure";
import type { Lookout } from "./kind";
import { mailboxAt } from "./parse";
import { NO_PASSWORD } from "./password";

const LARGEST_ANSWER_BYTES = 4 * 1_048_576;

type ImapError = Error &
  Partial<Record<"authenticationFailed" | "mailboxMissing" | "tlsFailed" | "responseText", unknown>>;

/** Opens the watched folder read-only, so that nothing in it is marked as read. */
export async function withMailbox<Result>(
  { watch, password, allowedHosts, signal }: Lookout,
  work: (client: ImapFlow, mailbox: MailboxObject) => Promise<Result>,
): Promise<Result> {
  if (!password) throw new WebFailure("refused", NO_PASSWORD);
  const { secure, host, port, folder } = mailboxAt(watch.url);
  let client: ImapFlow | undefined;
  const hangUp = (): void => client?.close();
  signal.addEventListener("abort", hangUp);
  try {
    const permits = guardFor({ private: false, allowedHosts }, host, port);
    // Only a server on the private network, which an admin has then allowed, may go without TLS.
    const mayBePlain = !secure && !isPublicAddress((await lookup(host)).address);
    const guard = guardedLookup((address) => permits(address) && !(mayBePlain && isPublicAddress(address)));
    signal.throwIfAborted();
    client = new ImapFlow({
      host,
      port,
      secure,
      doSTARTTLS: secure || mayBePlain ? undefined : true,
      tls: { lookup: guard, rejectUnauthorized: !mayBePlain },
      auth: { user: watch.username ?? "", pass: password },
      maxResponseSize: LARGEST_ANSWER_BYTES,
      disableAutoIdle: true,
      disableCompression: true,
      logger: false,
    });
    // Whatever is under way is rejected as well, and an event with no listener would end the process.
    client.on("error", () => {});
    await client.connect();
    const result = await work(client, await client.mailboxOpen(folder, { readOnly: true }));
    // Some commands answer a lost connection with an empty result.
    if (!client.usable) throw new Error("the connection was lost");
    await client.logout().catch(() => {});
    return result;
  } catch (error) {
    signal.throwIfAborted();
    throw isWebFailure(error) ? error : failureOf(error as ImapError, host, folder);
  } finally {
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}

function failureOf(error: ImapError, host: string, folder: string): WebFailure {
  if (isAddressRefusal(error)) return new WebFailure("refused", error.message);
  const said = excerpt(
    typeof error.responseText === "string" ? error.responseText : messageOf(error),
    300,
  ).trim();
  const cause = error.authenticationFailed
    ? `refused the user name or password (${said}). Most providers need an app password`
    : error.mailboxMissing
      ? `has no folder “${folder}”`
      : error.tlsFailed
        ? `offers no usable TLS (${said}), so the password was not sent`
        : `cannot be read (${said})`;
  return new WebFailure("unreachable", `${host} ${cause}.`);
}

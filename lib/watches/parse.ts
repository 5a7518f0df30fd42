import { unescape } from "node:querystring";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import { parseAddress, withScheme } from "@/lib/web/address";
import type { Watch, WatchKind } from "./definitions";

export interface WatchInput {
  kind: WatchKind;
  url: string;
  selector?: string | null;
  username?: string | null;
  password?: string | null;
}

/** The clean form of what was typed, and apart from it the password, if one was given. */
export function parseWatch(input: WatchInput): { watch: Watch; password?: string } {
  const { kind, selector } = input;
  if (selector && kind !== "page") throw invalid("watch.selector", "Only a page watch takes a selector.");
  if (kind === "mail") return parseMailbox(input);

  if (/\{\{.*\}\}/.test(input.url))
    throw invalid("watch.url", "A watch cannot use a secret. Give the address itself.");
  const url = parseAddress(input.url, "watch.url");
  if (url.username || url.password || input.username || input.password) {
    throw invalid(
      "watch.url",
      "Only a mail watch signs in. This address is stored and shown, so it cannot hold a password.",
    );
  }
  // It is never sent, so it must not make this another watch.
  url.hash = "";
  if (url.href.length > LIMITS.watchedAddressChars) {
    throw invalid(
      "watch.url",
      `A watch's address has at most ${counted(LIMITS.watchedAddressChars, "character")}.`,
    );
  }
  return { watch: { kind, url: url.href, ...(selector && { selector }) } };
}

function parseMailbox(input: WatchInput): { watch: Watch; password?: string } {
  const typed = withScheme(input.url, /^[^/]*:143(\/|$)/.test(input.url.trim()) ? "imap" : "imaps");
  const url = URL.parse(typed);
  if (!url?.hostname || !["imap:", "imaps:"].includes(url.protocol) || url.hash || url.search) {
    throw invalid(
      "watch.url",
      "Give the IMAP server, like imap.example.com or imaps://imap.example.com/Folder.",
    );
  }
  const username = input.username || unescape(url.username);
  if (!username)
    throw invalid("watch.username", "Give the account's user name, which is often its email address.");

  const { secure, port, folder } = mailboxAt(url.href);
  const server = url.hostname.toLowerCase() + (port === usualPort(secure) ? "" : `:${port}`);
  const path = folder.split("/").map(encodeURIComponent).join("/");
  return {
    watch: { kind: "mail", url: `${url.protocol}//${server}/${path}`, username },
    password: input.password || unescape(url.password) || undefined,
  };
}

export function mailboxAt(address: string): { secure: boolean; host: string; port: number; folder: string } {
  const { protocol, hostname, port, pathname } = new URL(address);
  const secure = protocol === "imaps:";
  const folder = unescape(pathname).replace(/^\/|\/$/g, "");
  return {
    secure,
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port) || usualPort(secure),
    folder: /^(inbox)?$/i.test(folder) ? "INBOX" : folder,
  };
}

function usualPort(secure: boolean): number {
  return secure ? 993 : 143;
}

import { invalid, isProblem } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { parseSchedule } from "@/lib/schedule";
import { parseAddress } from "@/lib/web/address";

const NAMED_CHARS = 60;

const MAIL_SERVERS: Partial<Record<string, string>> = {
  "gmail.com": "imap.gmail.com",
  "googlemail.com": "imap.gmail.com",
  "icloud.com": "imap.mail.me.com",
  "me.com": "imap.mail.me.com",
  "fastmail.com": "imap.fastmail.com",
  "yahoo.com": "imap.mail.yahoo.com",
};

/** `days` is the start of a schedule, such as “weekdays”. */
export function scheduleAt(days: string, time: string): string {
  try {
    return parseSchedule(`${days} ${time}`).text;
  } catch (error) {
    if (!isProblem(error)) throw error;
    throw invalid("answers.time", "Give one time of day, such as 07:30 or 4pm.");
  }
}

/** An address as a job's name shows it. */
export function shortAddress(text: string): string {
  const { host, pathname } = parseAddress(text, "answers.url");
  return excerpt(host.replace(/^www\./, "") + pathname.replace(/\/$/, ""), NAMED_CHARS);
}

/** A pasted list, with or without bullets. A comma inside an address stays. */
export function addressesIn(text: string, field: string): string[] {
  const words = text.replace(/^\s*([-*•]|\d+[.)])\s/gm, "").split(/[,;]?\s+|[,;](?=\w+:\/\/|$)/);
  const addresses = words.filter(Boolean).map((word) => {
    if (/\{\{\w+\}\}/.test(word)) return word;
    const url = parseAddress(word, field);
    if (url.username || url.password)
      throw invalid(field, "An address with a password belongs in a secret. Write {{NAME}} in its place.");
    if (!/[.:]/.test(word))
      throw invalid(field, `“${excerpt(word, NAMED_CHARS)}” is not a web address. Put one on each line.`);
    return url.href;
  });
  return [...new Set(addresses)];
}

/** Never a guess, since the password goes there. */
export function mailServerOf(email: string): string {
  const domain = email.toLowerCase().split("@")[1] ?? "";
  const server = Object.hasOwn(MAIL_SERVERS, domain) && MAIL_SERVERS[domain];
  if (!server)
    throw invalid("answers.server", "Give the IMAP server, which your mail provider's help names.");
  return server;
}

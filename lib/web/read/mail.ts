import PostalMime from "postal-mime";
import { htmlToText, oneLine } from "./html-text";

export interface Mail {
  from: string;
  subject: string;
  text: string;
}

/** A message's source, or the start of it. */
export async function readMail(source: Uint8Array): Promise<Mail> {
  const { from, subject = "", text, html = "" } = await PostalMime.parse(source);
  const sender = from?.name && from.address ? `${from.name} (${from.address})` : from?.address || from?.name;
  return {
    from: oneLine(sender ?? ""),
    subject: oneLine(subject),
    text: (text?.trim() || htmlToText(html)).replace(/\r\n?/g, "\n").replace(/\n{3,}/g, "\n\n"),
  };
}

import { formatInstant } from "@/lib/schedule";
import { fetchContent } from "./download";
import { WebFailure } from "./failure";
import type { Feed, FeedItem } from "./read/feed";
import { read } from "./reader";
import type { ReaderClient } from "./reader-places";
import type { Connection, WebRequest } from "./request";

/** People often give a site's address for its feed's, so the feed that a page names is followed. */
export async function fetchFeed(request: WebRequest, connection: Connection & ReaderClient): Promise<Feed> {
  const first = await read("feed", await fetchContent(request, connection), connection);
  if ("items" in first) return first;
  const url = new URL(first.feedAt);
  const second =
    !request.carriesSecret && (await read("feed", await fetchContent({ url }, connection), connection));
  if (second && "items" in second) return second;
  throw new WebFailure("unreadable", "It is a web page, not a feed.");
}

export function describeItem({ title, link, published, summary }: FeedItem, timezone: string): string {
  const date = published === null ? "" : ` (${formatInstant(published, timezone)})`;
  return [`- ${title || "Untitled"}${date}`, link, summary !== title && summary].filter(Boolean).join("\n  ");
}

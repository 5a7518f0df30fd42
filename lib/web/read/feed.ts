import { MalformedError, parseFeed, type AnyFeed } from "feedsmith";
import { messageOf } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { resolveLink } from "../address";
import type { Fetched } from "../download";
import { WebFailure } from "../failure";
import { textOf } from "./decode";
import { htmlToLine, oneLine } from "./html-text";
import { documentOf, isHtml, select } from "./markup";

const MOST_ITEMS = 2_000;
const TITLE_CHARS = 300;
const SUMMARY_CHARS = 500;

// Enough markup for a summary, so that a feed of whole articles is read quickly.
const SOURCE_CHARS = 20_000;

export interface FeedItem {
  guid: string | null;
  title: string;
  link: string | null;
  published: number | null;
  summary: string;
}

export interface Feed {
  title: string;
  items: FeedItem[];
}

type Written = string | { value?: string; type?: string } | undefined;

interface Entry {
  guid?: string;
  title: Written;
  link?: string;
  date?: string;
  summary: Written;
}

/** RSS, Atom, RDF or JSON Feed, in the feed's own order. A web page gives the address of the feed that it names. */
export function readFeed(fetched: Fetched): Feed | { feedAt: string } {
  const source = textOf(fetched);
  let parsed: AnyFeed;
  try {
    parsed = parseFeed(source.trimStart());
  } catch (error) {
    if (isHtml(fetched.contentType, source)) return { feedAt: feedNamedBy(source, fetched.url) };
    throw new WebFailure("unreadable", faultIn(source, error));
  }
  const items = newestOf(entriesOf(parsed)).map(({ guid, title, link, date, summary }) => ({
    guid: guid?.trim() || null,
    title: excerpt(lineOf(title, "either"), TITLE_CHARS),
    link: resolveLink(link, fetched.url),
    published: instantOf(date),
    summary: excerpt(lineOf(summary, "html"), SUMMARY_CHARS),
  }));
  return { title: excerpt(lineOf(parsed.feed.title, "either"), TITLE_CHARS), items };
}

function instantOf(date: string | undefined): number | null {
  return Date.parse(date ?? "") || null;
}

function newestOf(entries: Entry[]): Entry[] {
  if (entries.length <= MOST_ITEMS) return entries;
  return entries.sort((a, b) => (instantOf(b.date) ?? 0) - (instantOf(a.date) ?? 0)).slice(0, MOST_ITEMS);
}

function entriesOf({ format, feed }: AnyFeed): Entry[] {
  switch (format) {
    case "rss":
      return (feed.items ?? []).map((item) => ({
        guid: item.guid?.value,
        title: item.title,
        link:
          item.link ??
          (/^https?:/.test(item.guid?.value ?? "") ? item.guid?.value : item.enclosures?.[0]?.url),
        date: item.pubDate ?? item.dc?.dates?.[0],
        summary: item.description ?? item.content?.encoded,
      }));
    case "rdf":
      return (feed.items ?? []).map((item) => ({
        guid: item.rdf?.about,
        title: item.title,
        link: item.link,
        date: item.dc?.dates?.[0],
        summary: item.description ?? item.content?.encoded,
      }));
    case "atom":
      return (feed.entries ?? []).map((entry) => ({
        guid: entry.id,
        title: entry.title,
        link: (entry.links?.find(({ rel = "alternate" }) => rel === "alternate") ?? entry.links?.[0])?.href,
        date: entry.published ?? entry.updated,
        summary: entry.summary ?? entry.content,
      }));
    case "json":
      return (feed.items ?? []).map((item) => ({
        guid: item.id,
        title: { value: item.title },
        link: item.url ?? item.external_url,
        date: item.date_published ?? item.date_modified,
        summary:
          (item.summary ?? item.content_text)
            ? { value: item.summary ?? item.content_text }
            : item.content_html,
      }));
  }
}

/** Atom says whether a text is HTML. In an RSS title, “Vec<T>” is text and only a closing tag or an entity is markup. */
function lineOf(written: Written, untyped: "html" | "either"): string {
  const text = ((typeof written === "string" ? written : written?.value) ?? "").slice(0, SOURCE_CHARS);
  const isMarkup =
    typeof written === "object"
      ? /html/.test(written.type ?? "")
      : untyped === "html" || /<\/\w+>|&#?\w+;/.test(text);
  return isMarkup ? htmlToLine(text) : oneLine(text);
}

function faultIn(source: string, error: unknown): string {
  if (!source.trim()) return "The answer is empty.";
  if (error instanceof MalformedError)
    return `The feed's XML is broken: ${excerpt(messageOf(error.cause), TITLE_CHARS)}`;
  return /^\s*\{/.test(source)
    ? "It is broken JSON, or JSON that is not a JSON Feed."
    : "It is not an RSS, Atom or JSON feed.";
}

function feedNamedBy(source: string, url: string): string {
  const [named] = select(
    documentOf(source),
    'link[rel~="alternate" i]:is([type*="rss" i], [type*="atom" i], [type*="feed+json" i])',
  );
  const address = resolveLink(named?.attribs.href, url);
  if (!address) throw new WebFailure("unreadable", "It is a web page that names no feed.");
  return address;
}

import { createHash } from "node:crypto";
import { literal } from "@/lib/base/markdown";
import { counted } from "@/lib/base/text";
import { describeItem, fetchFeed } from "@/lib/web/feed";
import type { Feed, FeedItem } from "@/lib/web/read/feed";
import { connectionOf, LONG_BACKLOG, type Lookout, type Watcher } from "../kind";

// Items that have left the feed are remembered too, since caches and edits bring them back.
const MOST_DEPARTED_KEYS = 4_000;

const SAMPLE_ITEMS = 3;

/** Keys of items, the longest gone first. */
type Seen = string[];

export const watcher: Watcher<Seen> = {
  async first(lookout) {
    const { title, items } = await feedOf(lookout);
    const newest = oldestFirst(items).slice(-SAMPLE_ITEMS).reverse();
    return {
      seen: items.flatMap(keysOf),
      summary: `${title ? `The feed “${title}”` : "The feed"} has ${counted(items.length, "item")}.`,
      sample: newest.map((item) => changeOf(item, lookout)).join("\n\n"),
    };
  },

  async again(lookout, before) {
    const { items } = await feedOf(lookout);
    const known = new Set(before);
    const fresh = [...Map.groupBy(items, (item) => keysOf(item)[0])].flatMap(([name, namesakes]) => {
      if (namesakes.length === 1) return known.has(name) ? [] : namesakes;
      const distinct = new Map(namesakes.map((item) => [keysOf(item)[1], item]));
      return [...distinct].flatMap(([contents, item]) => (known.has(contents) ? [] : item));
    });
    if (fresh.length === 0) return { seen: before, changes: [] };

    const present = new Set(items.flatMap(keysOf));
    const departed = before.filter((key) => !present.has(key)).slice(-MOST_DEPARTED_KEYS);
    return {
      seen: [...departed, ...present],
      changes: oldestFirst(fresh).map((item) => changeOf(item, lookout)),
    };
  },

  heading: ({ url }) => `New in <${url}>:`,
  mostUntold: LONG_BACKLOG,
};

function feedOf(lookout: Lookout): Promise<Feed> {
  return fetchFeed({ url: new URL(lookout.watch.url) }, connectionOf(lookout));
}

/** What names an item, so that an edit is not news; and its contents, for a feed that gives several items one name. */
function keysOf({ guid, link, title, published, summary }: FeedItem): [name: string, contents: string] {
  const name = guid ?? [link, title || summary];
  return [digestOf(name), digestOf([name, link, title, published, summary])];
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64").slice(0, 12);
}

/** Without dates, the last in the feed is taken as the oldest. */
function oldestFirst(items: FeedItem[]): FeedItem[] {
  return items.toReversed().sort((a, b) => (a.published ?? 0) - (b.published ?? 0));
}

function changeOf(item: FeedItem, { clean, timezone }: Lookout): string {
  const shown = {
    title: literal(clean(item.title)),
    summary: literal(clean(item.summary)),
    link: item.link && `<${item.link}>`,
  };
  return describeItem({ ...item, ...shown }, timezone);
}

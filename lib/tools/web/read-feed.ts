import { counted } from "@/lib/base/text";
import { describeItem, fetchFeed } from "@/lib/web/feed";
import { count, defineTool } from "../define";
import { ON_NEW_HOST } from "../exceptions";
import { address, webCall, zoneOf } from "./web-call";

export const readFeed = defineTool(
  {
    name: "ReadFeed",
    description:
      "Reads the newest items of an RSS, Atom or JSON feed. A site's address will do if the page names its feed.",
    purpose: "Read a feed",
    except: ON_NEW_HOST,
  },
  { url: address, limit: count(1, 50).optional().describe("How many items; 15 unless given.") },
  ({ url, limit = 15 }, context) =>
    webCall("Read the feed", { url }, context, async (request, connection) => {
      const [{ title, items }, timezone] = await Promise.all([
        fetchFeed(request, connection),
        zoneOf(context),
      ]);
      // Some feeds put their oldest item first. One with no dates keeps its order.
      const newest = items.toSorted((a, b) => (b.published ?? 0) - (a.published ?? 0)).slice(0, limit);
      const some = newest.length < items.length ? `the newest ${newest.length} of ` : "";
      const heading = `${title || "Feed"}: ${some}${counted(items.length, "item")}. Times are in ${timezone}.`;
      return { text: [heading, ...newest.map((item) => describeItem(item, timezone))].join("\n") };
    }),
);

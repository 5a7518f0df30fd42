import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { fetchContent } from "@/lib/web/download";
import { read } from "@/lib/web/reader";
import { count, defineTool } from "../define";
import { ON_NEW_HOST } from "../exceptions";
import { address, PART_CHARS, webCall } from "./web-call";

export const fetchPage = defineTool(
  {
    name: "FetchPage",
    description:
      "Fetches a web page as readable text, with each link's address in angle brackets. It runs no JavaScript.",
    purpose: "Read a web page",
    except: ON_NEW_HOST,
  },
  {
    url: address,
    selector: z
      .string()
      .trim()
      .max(LIMITS.selectorChars)
      .optional()
      .describe(
        'A CSS selector for one part. Without it an article comes without its menus; "body" gives all.',
      ),
    start: count(0, LIMITS.fetchedBytes * 10)
      .optional()
      .describe("Where to go on in a long page."),
  },
  ({ url, selector, start = 0 }, context) =>
    webCall("Fetch", { url }, context, async (request, connection, conceal) => {
      const fetched = await fetchContent(request, connection);
      const page = await read("page", { fetched, selector }, connection);
      // Before it is cut, so that no secret is cut in two.
      const text = conceal(page.text);
      const end = start + PART_CHARS;
      const lines = [
        page.title && `Title: ${page.title}`,
        !request.carriesSecret && `Address: ${fetched.url}`,
        page.article && 'This is the article alone. The selector "body" gives the whole page.',
        `\n${text.slice(start, end).toWellFormed() || (text ? "[The page ends before this.]" : "[The page has no text. It may need JavaScript.]")}`,
        end < text.length && `\n[${text.length - end} characters remain. Call again with start ${end}.]`,
      ];
      return { text: lines.filter(Boolean).join("\n") };
    }),
);

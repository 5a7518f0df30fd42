import { createHash } from "node:crypto";
import { fenced } from "@/lib/base/markdown";
import { counted } from "@/lib/base/text";
import { formatInstant } from "@/lib/schedule";
import { fetchContent, type Fetched } from "@/lib/web/download";
import { WebFailure } from "@/lib/web/failure";
import { read } from "@/lib/web/reader";
import { connectionOf, type Lookout, type Watcher } from "../kind";

const SAMPLE_CHARS = 1_500;

// The text is stored, and read again on every run.
const LONGEST_TEXT = 1_000_000;

interface Seen {
  /** Of the bytes, so that a page that is the same is not parsed again. */
  digest: string;
  text: string;
}

export const watcher: Watcher<Seen> = {
  async first(lookout) {
    const seen = await seenIn(await fetchPage(lookout), lookout);
    const lines = seen.text.split("\n").filter(Boolean);
    const part = lookout.watch.selector ? "The selected part" : "The page";
    const sample = lines.join("\n").slice(0, SAMPLE_CHARS).toWellFormed();
    return {
      seen,
      summary: `${part} has ${counted(lines.length, "line")} of text.`,
      sample: sample && fenced("", [sample]),
    };
  },

  async again(lookout, before) {
    const fetched = await fetchPage(lookout);
    if (digestOf(fetched) === before.digest) return { seen: before, changes: [] };
    const seen = await seenIn(fetched, lookout);
    if (seen.text === before.text) return { seen: before, changes: [] };
    // A secret may have become known since.
    const lines = await read("diff", { before: lookout.clean(before.text), after: seen.text }, lookout);
    if (lines.length === 0) return { seen: before, changes: [] };

    const heading = `<${lookout.watch.url}> changed (${formatInstant(lookout.now, lookout.timezone)})`;
    const parts = inParts(lines, lookout.room - heading.length - 50);
    const changes = parts.map(
      (part, index) =>
        `${heading}${parts.length > 1 ? `, part ${index + 1} of ${parts.length}` : ""}:\n\n${fenced("diff", part)}`,
    );
    return { seen, changes };
  },

  // What changes while it waits shows in one diff afterwards, which keeps a busy page from falling ever further behind.
  mostUntold: (room) => room,
};

function fetchPage(lookout: Lookout): Promise<Fetched> {
  return fetchContent({ url: new URL(lookout.watch.url) }, connectionOf(lookout));
}

async function seenIn(
  fetched: Fetched,
  { watch: { selector }, ownerId, signal, clean }: Lookout,
): Promise<Seen> {
  const { text } = await read("page", { fetched, selector: selector ?? "body" }, { ownerId, signal });
  if (!text && !selector)
    throw new WebFailure(
      "unreadable",
      "The page has no text. It may need JavaScript, which a watch does not run.",
    );
  if (text.length > LONGEST_TEXT) {
    throw new WebFailure(
      "refused",
      `A watch compares at most ${counted(LONGEST_TEXT, "character")}. Choose a smaller part with a selector.`,
    );
  }
  return { digest: digestOf(fetched), text: clean(text) };
}

function digestOf({ bytes }: Fetched): string {
  return createHash("sha256").update(bytes).digest("base64");
}

function inParts(lines: string[], room: number): string[][] {
  const parts: string[][] = [];
  let left = 0;
  for (const line of lines) {
    if (line.length >= left) {
      parts.push([]);
      left = room;
    }
    parts.at(-1)?.push(line);
    left -= line.length + 1;
  }
  return parts;
}

const TOKEN = /<(\/?)([a-z]+)((?: (?:href|class)="[^"<>]*")?)>|&(lt|gt|amp|quot);|([^<>&]+)|(.)/gs;
const TAGS = ["b", "i", "u", "s", "a", "code", "pre", "blockquote"];
const NAMED: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };

export interface ParsedHtml {
  text: string;
  /** The text in which Telegram looks for mentions. */
  outsideCode: string;
  entities: number;
  links: string[];
}

/** Reads HTML as strictly as Telegram does. Null for what it would refuse. */
export function parseTelegramHtml(html: string): ParsedHtml | null {
  const parsed: ParsedHtml = { text: "", outsideCode: "", entities: 0, links: [] };
  const open: string[] = [];
  for (const [, closes, tag, attribute = "", named, run, stray] of html.matchAll(TOKEN)) {
    if (stray || (tag && !TAGS.includes(tag)) || (closes && open.pop() !== tag)) return null;
    if (tag && !closes) {
      if (open.includes(tag)) return null;
      if (open.at(-1) !== "pre") parsed.entities++;
      if (tag === "a") parsed.links.push(attribute.slice(7, -1));
      open.push(tag);
    }
    const text = run ?? NAMED[named ?? ""] ?? "";
    parsed.text += text;
    parsed.outsideCode += open.includes("code") || open.includes("pre") ? " " : text;
  }
  return open.length === 0 ? parsed : null;
}

export function telegramPings({ outsideCode, links }: Pick<ParsedHtml, "outsideCode" | "links">): string[] {
  const names = outsideCode.replace(/https?:\/\/\S+/g, "").match(/(?<!\w)@\w{3,}/g) ?? [];
  return [...names, ...links.filter((link) => link.startsWith("tg:"))];
}

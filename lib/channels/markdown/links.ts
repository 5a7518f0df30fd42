const LONGEST_URL = 700;

/** The address in a form that no markup can be broken by, or null for one that must not become a link. */
export function linkableUrl(url: string): string | null {
  // Other schemes run code or, like Telegram's tg://user, ping someone.
  if (url.length > LONGEST_URL || !/^(https?:\/\/|mailto:)/i.test(url) || !URL.canParse(url)) return null;
  const safe = new URL(url).href.replace(
    /[\s"()<>|`\\]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  );
  return safe.replaceAll("&", "&amp;").length > LONGEST_URL ? null : safe;
}

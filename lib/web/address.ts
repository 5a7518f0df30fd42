import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";

/** An address as people paste it: in brackets or quotes, without a scheme, or as a calendar's `webcal://`. */
export function parseAddress(text: string, field: string): URL {
  const whole = withScheme(text).replace(/^(webcals?|feed):\/\//i, "https://");
  // The pages run this too, and Safari before 18 has no URL.parse.
  const url = URL.canParse(whole) && new URL(whole);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw invalid(field, "This is not a web address. Write it like https://example.com/page.");
  }
  return url;
}

export function withScheme(text: string, scheme: string = "https"): string {
  const bare = text.trim().replace(/^[<"'“](.*)[>"'”]$/s, "$1");
  // In “example.com:8080” the colon begins a port.
  return /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(bare) ? bare : `${scheme}://${bare}`;
}

/** A link as a document gives it, made whole. Null for one that leads to no web page. */
export function resolveLink(link: string | null | undefined, base: string): string | null {
  const url = link ? URL.parse(link.trim(), base) : null;
  return url && /^https?:$/.test(url.protocol) && url.href.length <= LIMITS.addressChars ? url.href : null;
}

/** For showing: an address may hold a password. */
export function withoutCredentials(url: URL): string {
  return url.origin + url.pathname + url.search + url.hash;
}

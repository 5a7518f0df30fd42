const MOST_LINKS = 2_000;

const ADDRESS = /https?:\/\/[^\s<>"'`\\]{1,2000}/gi;
const BARE_HOST = /(?<![\w.@/-])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w@-])/gi;

/** What a turn has been shown. It is plain data, since it waits with its run. */
export interface Exposure {
  /** The model has read text that may be trying to instruct it. */
  readOutside: boolean;
  /** The hosts that the person named, or that the model used before it read such text. */
  hosts: string[];
  /** The addresses that it has read. */
  links: string[];
  /** The addresses that it made up. A tool that echoes one does not turn it into a link. */
  composed: string[];
}

/** `trusted` is in the person's own words, and `read` is whatever else the model is given. */
export function exposureTo(given: { trusted: string; read: string; readOutside: boolean }): Exposure {
  const bare = (given.trusted.replace(ADDRESS, " ").match(BARE_HOST) ?? []).map((host) => host.toLowerCase());
  const hosts = [...addressesIn(given.trusted).flatMap((url) => hostOf(url) ?? []), ...bare.map(withoutWww)];
  const exposure = { readOutside: given.readOutside, hosts: [...new Set(hosts)], links: [], composed: [] };
  noteRead(exposure, given.read);
  return exposure;
}

/**
 * Whether fetching `url` could carry something to a stranger. A link that was read carries nothing that its
 * author did not know, but following one does not make its host trusted: the next address there could.
 */
export function isSuspect(exposure: Exposure, url: string, sendsMore = false): boolean {
  if (!exposure.readOutside || exposure.hosts.includes(hostOf(url) ?? "")) return false;
  return sendsMore || !exposure.links.includes(normal(url) ?? "");
}

export function trustHost(exposure: Exposure, url: string): void {
  const host = hostOf(url);
  if (host && !exposure.hosts.includes(host)) exposure.hosts.push(host);
}

export function noteWritten(exposure: Exposure, text: string): void {
  const links = new Set(exposure.links);
  exposure.composed.push(...addressesIn(text).filter((url) => !links.has(url)));
}

export function noteRead(exposure: Exposure, text: string): void {
  const composed = new Set(exposure.composed);
  const read = addressesIn(text).filter((url) => !composed.has(url));
  exposure.links = [...new Set([...exposure.links, ...read])].slice(-MOST_LINKS);
}

/** Each in the forms that it may be meant in, since punctuation or Markdown often follows with no space. */
function addressesIn(text: string): string[] {
  const forms = (text.match(ADDRESS) ?? []).flatMap((found) => [
    found,
    found.replace(/[.,;:!?*_]{1,5}$/, ""),
    found.replace(/\)[^)]*$/, ""),
    found.replace(/[)\]].*$/, ""),
  ]);
  return [...new Set(forms)].flatMap((form) => normal(form) ?? []);
}

function normal(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).href.replace(/#.*/, "") : undefined;
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? withoutWww(new URL(url).host) : undefined;
}

function withoutWww(host: string): string {
  return host.replace(/^www\./, "");
}

import { unescape } from "node:querystring";
import type { PastCall } from "@/lib/agent/history";

const MOST_LINKS = 2_000;

const ADDRESS = /https?:\/\/[^\s<>"'`\\]{1,2000}/gi;
const BARE_HOST = /(?<![\w.@/-])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w@-])/gi;

// An address in what these give may be of a model's own making, and so is no link: a project's files outlast
// the run that wrote them, and nothing tells whether outside content had swayed it.
const MAY_HOLD_MODELS_WORDS = ["CronMemory", "CronDryRun", "ListFiles", "ReadFile", "RunCommand"];

/** What a turn has been shown. It is plain data, since it waits with its run. */
export interface Exposure {
  /** The model has read text that may be trying to instruct it. */
  readOutside: boolean;
  /** The hosts that the person named, or that the model used before it read such text. */
  hosts: string[];
  /** The addresses that it has read, or used before it read such text. */
  links: string[];
  /** The addresses that it made up. A tool that echoes one does not turn it into a link. */
  composed: string[];
}

interface Given {
  /** In the person's own words. */
  trusted: string;
  /** What a check or a trigger gave. */
  read: string;
  readOutside: boolean;
  /** Those of the conversation so far. */
  calls?: PastCall[];
}

/** `knownHosts` are those that a job's earlier runs had. */
export function exposureTo(given: Given, knownHosts: string[] = []): Exposure {
  const bare = (given.trusted.replace(ADDRESS, " ").match(BARE_HOST) ?? []).map((host) => host.toLowerCase());
  const named = [...addressesIn(given.trusted).flatMap((url) => hostOf(url) ?? []), ...bare.map(withoutWww)];
  const hosts = [...new Set([...knownHosts, ...named])];
  const exposure = { readOutside: given.readOutside, hosts, links: [], composed: [] };
  noteRead(exposure, `${given.trusted} ${given.read}`);
  for (const { name, input, output } of given.calls ?? []) {
    noteWritten(exposure, input);
    noteResult(exposure, name, output);
  }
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

/**
 * Whether `asked` may have told its host where to redirect, and so carry something to a stranger by way of a known
 * site. That takes an address of the model's own making, with a query, escapes or the stranger's name.
 */
export function isSuspectRedirect(exposure: Exposure, asked: URL, target: URL): boolean {
  if (exposure.links.includes(normal(asked.href) ?? "") || !isSuspect(exposure, target.href)) return false;
  const path = asked.pathname.toLowerCase();
  return asked.search !== "" || /%|\/\//.test(path) || path.includes(withoutWww(target.hostname));
}

export function trustAddress(exposure: Exposure, url: string): void {
  const host = hostOf(url);
  if (host && !exposure.hosts.includes(host)) exposure.hosts.push(host);
  const link = normal(url);
  if (link && !exposure.links.includes(link)) exposure.links.push(link);
}

export function noteWritten(exposure: Exposure, text: string): void {
  const links = new Set(exposure.links);
  // A site may echo, as a link, an address that it was sent inside another.
  const written = addressesIn(`${text} ${unescape(text).replace(/(?=https?:\/\/)/gi, " ")}`);
  exposure.composed = [...new Set([...exposure.composed, ...written.filter((url) => !links.has(url))])];
}

export function noteResult(exposure: Exposure, tool: string, output: string, fromOutside = false): void {
  exposure.readOutside ||= fromOutside;
  if (!MAY_HOLD_MODELS_WORDS.includes(tool)) noteRead(exposure, output);
}

function noteRead(exposure: Exposure, text: string): void {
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
  return URL.parse(url)?.href.replace(/#.*/, "");
}

function hostOf(url: string): string | undefined {
  const host = URL.parse(url)?.host;
  return host && withoutWww(host);
}

function withoutWww(host: string): string {
  return host.replace(/^www\./, "");
}

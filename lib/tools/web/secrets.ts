import { invalid } from "@/lib/base/problem";
import { isAllowedHost, portOf } from "@/lib/network/address";
import { parseAddress, withScheme } from "@/lib/web/address";
import type { WebRequest } from "@/lib/web/request";
import type { BoundSecret } from "../tool";

const PLACEHOLDER = /\{\{\s*([A-Za-z_]\w*)\s*\}\}/g;

const SHORTEST_KEY = 12;

type Spelling = (value: string, before: string) => string;

export interface Template extends Omit<WebRequest, "url"> {
  url: string;
}

export interface FilledRequest {
  request: WebRequest;
  /** Puts the placeholders back into an answer, which may quote its request. */
  conceal: (text: string) => string;
}

/** Replaces each `{{NAME}}`, if the request then goes to one of that secret's hosts. */
export function fillSecrets(template: Template, secrets: BoundSecret[]): FilledRequest {
  const used = new Map<string, BoundSecret>();
  const fill = (field: string, text: string, spell: Spelling): string =>
    text.replace(PLACEHOLDER, (placeholder, name: string, at: number) => {
      const secret = secrets.find((bound) => bound.name === name);
      // A body may be a template of somebody else's.
      if (!secret && field === "body" && name !== name.toUpperCase()) return placeholder;
      if (!secret) throw invalid(field, `No secret named ${name} is bound to this job or agent.`);
      const spelt = spell(secret.value, text.slice(0, at));
      used.set(secret.value, secret).set(spelt, secret);
      return spelt;
    });

  const url = parseAddress(fill("url", template.url, inAddress), "url");
  const headers = Object.fromEntries(
    Object.entries(template.headers ?? {}).map(([name, value]) => [
      name,
      fill("headers", value, (secret) => secret.trim()),
    ]),
  );
  const body = template.body && fill("body", template.body, inBody(headers["content-type"] ?? ""));

  for (const { name, hosts } of used.values()) {
    if (isAllowedHost(hosts, url.hostname, portOf(url))) continue;
    // The host is not named, since it may have been made of the secret.
    throw invalid(
      "url",
      `The secret ${name} may be sent ${hosts.length > 0 ? `only to ${hosts.join(", ")}` : "to no host"}.`,
    );
  }
  // An address comes back in other forms, as the base of a link or after a redirect. Its long parts are the secret.
  for (const secret of new Set(used.values())) {
    const parts = URL.parse(withScheme(secret.value))?.host === url.host ? secret.value.split(/[/?&=]/) : [];
    for (const part of parts) if (part.length >= SHORTEST_KEY && part !== url.host) used.set(part, secret);
  }
  const spellings = [...used].filter(([spelt]) => spelt.length > 3).sort(([a], [b]) => b.length - a.length);
  return {
    request: { method: template.method, url, headers, body, carriesSecret: used.size > 0 },
    conceal: (text) =>
      spellings.reduce((rest, [spelt, { name }]) => rest.replaceAll(spelt, `{{${name}}}`), text),
  };
}

/** At the start it is the address itself, as a private calendar's is. */
function inAddress(value: string, before: string): string {
  if (before.trim() === "") return value.trim();
  const encoded = encodeURIComponent(value);
  const isInPath = /[^/]\/(?!\/)/.test(before.replace("://", "")) && !before.includes("?");
  return isInPath ? encoded.replaceAll("%2F", "/").replaceAll("%3A", ":") : encoded;
}

function inBody(contentType: string): Spelling {
  if (/json/i.test(contentType)) return (value) => JSON.stringify(value).slice(1, -1);
  return /x-www-form-urlencoded/i.test(contentType) ? (value) => encodeURIComponent(value) : (value) => value;
}

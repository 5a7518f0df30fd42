import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** True only for an ordinary internet address; every special range, and anything unparsable, is not. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  // An IPv6-only network reaches all of IPv4 through this prefix, so the address inside decides.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join("."));
  return address.match(GLOBAL_IPV6) && address.range() === "unicast";
}

/** Whether a name or an address is on a list whose entries are `host` (any port) or `host:port`. */
export function isAllowedHost(allowedHosts: string[], host: string, port: number): boolean {
  const wanted = parseHost(host);
  if (!wanted) return false;
  return allowedHosts.some((entry) => {
    const allowed = parseHost(entry);
    return allowed?.name === wanted.name && (allowed.port === null || allowed.port === port);
  });
}

/** The URL parser gives one spelling for each name and address. */
function parseHost(entry: string): { name: string; port: number | null } | null {
  const text = entry.trim();
  const authority = ipaddr.IPv6.isValid(text) ? `[${text}]` : text.replace(/^https?:\/\/|\/$/gi, "");
  if (!URL.canParse(`http://${authority}`)) return null;
  const port = /:(\d+)$/.exec(authority)?.[1];
  return {
    name: new URL(`http://${authority}`).hostname.replace(/\.$/, ""),
    port: port === undefined ? null : Number(port),
  };
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector, type Dispatcher, Pool } from "undici";
import { isAllowedHost, isPublicAddress, portOf } from "./address";

/** Where a request may go: anywhere, or to the public internet and the listed hosts. */
export type Reach = { private: true } | { private: false; allowedHosts: string[] };

const REFUSAL = "AddressRefusal";

// Over HTTP/2 one lost connection would leave every request to its host with an unknown outcome.
export const HTTP_1 = { allowH2: false };

// Connections are pooled by reach, so one that an admin's request opened never serves a member's.
const dispatchers = new Map<string, Dispatcher>();

/** A keep-alive dispatcher that checks the address of each connection as it is made. */
export function dispatcherFor(reach: Reach): Dispatcher {
  const key = reach.private ? "anywhere" : JSON.stringify(reach.allowedHosts);
  return dispatchers.getOrInsertComputed(key, () =>
    reach.private ? new Agent(HTTP_1) : guardedAgent([...reach.allowedHosts]),
  );
}

export function isAddressRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === REFUSAL;
}

function guardedAgent(allowedHosts: string[]): Agent {
  return new Agent({
    factory: (origin) =>
      new Pool(origin, { ...HTTP_1, connect: guardedConnector(new URL(origin), allowedHosts) }),
  });
}

function guardedConnector(origin: URL, allowedHosts: string[]): buildConnector.connector {
  const host = origin.hostname.replace(/^\[|\]$/g, "");
  try {
    const permits = guardFor({ private: false, allowedHosts }, host, portOf(origin));
    return buildConnector({ ...HTTP_1, lookup: guardedLookup(permits) });
  } catch (error) {
    return (_options, callback) => queueMicrotask(() => callback(error as Error, null));
  }
}

/** Which of a host's addresses may be reached. A literal address is never looked up, so it is refused here. */
export function guardFor(reach: Reach, host: string, port: number): (address: string) => boolean {
  const allowed = (name: string): boolean => reach.private || isAllowedHost(reach.allowedHosts, name, port);
  const permits = (address: string): boolean => allowed(host) || allowed(address) || isPublicAddress(address);
  if (isIP(host) && !permits(host)) throw refusal(host);
  return permits;
}

/** The socket connects to the very addresses checked here, so a second DNS answer cannot swap them. */
export function guardedLookup(permits: (address: string) => boolean): LookupFunction {
  return (host, options, callback) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) return callback(error, []);
      const permitted = found.filter(({ address }) => permits(address));
      const [first] = permitted;
      if (!first) return callback(refusal(host), []);
      return options.all ? callback(null, permitted) : callback(null, first.address, first.family);
    });
  };
}

function refusal(host: string): Error {
  const error = new Error(
    `${host} is a private or local address. An admin can allow it with the allowedPrivateHosts setting.`,
  );
  error.name = REFUSAL;
  return error;
}

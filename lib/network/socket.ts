import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { isAllowedHost, isPublicAddress } from "./address";
import { guardedLookup, refusal, type Reach } from "./dispatcher";

/** A TCP connection under the same guard as a request. The signal ends it at any time. */
export async function connectWithin(
  reach: Reach,
  host: string,
  port: number,
  signal: AbortSignal,
): Promise<Socket> {
  const permits = guardFor(reach, host, port);
  const socket = connect({ host, port, signal, lookup: guardedLookup(permits) });
  await once(socket, "connect");
  // Its user may not be listening yet, or any more, when the signal ends it.
  return socket.on("error", () => undefined);
}

/** Which of a host's addresses may be reached. A literal address is never looked up, so it is refused here. */
export function guardFor(reach: Reach, host: string, port: number): (address: string) => boolean {
  const allowed = (name: string): boolean => reach.private || isAllowedHost(reach.allowedHosts, name, port);
  const permits = (address: string): boolean => allowed(host) || allowed(address) || isPublicAddress(address);
  if (isIP(host) && !permits(host)) throw refusal(host);
  return permits;
}

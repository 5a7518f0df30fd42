import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { guardedLookup, guardFor, type Reach } from "./dispatcher";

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

import { WebSocketServer, type WebSocket } from "ws";
import type { Platform } from "./platform";
import type { TwoWay } from "./two-way";

export interface Sockets extends Pick<TwoWay, "listeners" | "dropListeners" | "close"> {
  url: string;
  open: () => WebSocket[];
}

/** Takes a platform's WebSocket upgrades. `greet` gives the handler of the socket's JSON messages. */
export function acceptSockets<Message>(
  platform: Platform,
  greet: (socket: WebSocket) => (message: Message) => void,
): Sockets {
  const server = new WebSocketServer({ server: platform.http });
  const open = (): WebSocket[] => [...server.clients].filter((socket) => socket.readyState === socket.OPEN);
  const dropListeners = (): void => server.clients.forEach((socket) => socket.terminate());
  let most = 0;
  server.on("connection", (socket) => {
    most = Math.max(most, open().length);
    const handle = greet(socket);
    socket.on("message", (data: Buffer) => handle(JSON.parse(data.toString()) as Message));
  });
  return {
    url: `ws://127.0.0.1:${platform.port}`,
    open,
    listeners: () => ({ open: open().length, most }),
    dropListeners,
    close() {
      dropListeners();
      return platform.close();
    },
  };
}

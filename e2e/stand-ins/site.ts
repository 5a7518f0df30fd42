import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface SitePage {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

export interface Site {
  origin: string;
  /** With the port, as `allowedPrivateHosts` takes it. */
  host: string;
  log: { method: string; path: string; headers: IncomingHttpHeaders; body: string }[];
  /** Serves this at a path from now on, and gives its address. Text by itself is HTML; `hang` never answers. */
  serve(path: string, page: SitePage | string): string;
  close(): Promise<void>;
}

/** A web site on a free loopback port. */
export async function startSite(): Promise<Site> {
  const pages = new Map<string, SitePage | string>();
  const log: Site["log"] = [];
  const server = createServer((request, response) => {
    const { method = "", url: path = "", headers } = request;
    void text(request).then((body) => {
      log.push({ method, path, headers, body });
      const found = pages.get(path.replace(/\?.*/, "")) ?? { status: 404 };
      if (found === "hang") return;
      const page =
        typeof found === "string" ? { headers: { "content-type": "text/html" }, body: found } : found;
      response.writeHead(page.status ?? 200, page.headers).end(page.body);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin: `http://${host}`,
    host,
    log,
    serve(path, page) {
      pages.set(path, page);
      return `http://${host}${path}`;
    },
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}

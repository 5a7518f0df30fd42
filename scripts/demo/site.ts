import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const minute = (): number => Math.floor(Date.now() / 60_000);

/** The price changes every other minute, so that its watch has both news and none. */
function pricePage(): string {
  const price = 240 + (Math.floor(minute() / 2) % 5) * 10;
  return `<!doctype html><title>Sample shop</title><main><h1>Standing desk</h1><p>Price: $${price}</p></main>`;
}

function releaseFeed(): string {
  const latest = Math.floor(minute() / 5) % 1000;
  const item = `<item><guid>${latest}</guid><title>Sample app, build ${latest}</title></item>`;
  return `<rss version="2.0"><channel><title>Sample releases</title>${item}</channel></rss>`;
}

/** What the demo's watches look at and its channels post to, so that it needs no outside host. Gives its origin. */
export async function startSite(): Promise<string> {
  const server = createServer((request, response) => {
    request.resume();
    if (request.url === "/gone") response.writeHead(410).end();
    else if (request.method === "POST") response.writeHead(204).end();
    else if (request.url === "/releases.xml")
      response.writeHead(200, { "content-type": "application/rss+xml" }).end(releaseFeed());
    else response.writeHead(200, { "content-type": "text/html" }).end(pricePage());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

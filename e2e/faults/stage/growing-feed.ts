import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { UnrulyServer } from "./unruly-server";

const ITEMS_SHOWN = 30;

interface Look {
  newest: number;
}

/** A feed at every path. Each gains an item whenever it is asked for, and its title names the newest. */
export class GrowingFeed extends UnrulyServer<Look> {
  private readonly looks = new Map<string, number>();

  protected entryOf(_body: string, _headers: IncomingHttpHeaders, path: string): Look {
    const newest = (this.looks.get(path) ?? 0) + 1;
    this.looks.set(path, newest);
    return { newest };
  }

  protected answer({ newest }: Look, response: ServerResponse): void {
    const items = Array.from(
      { length: Math.min(newest, ITEMS_SHOWN) },
      (_, age) => `<item><title>Item ${newest - age}</title></item>`,
    );
    response.writeHead(200, { "content-type": "application/rss+xml" });
    response.end(
      `<rss version="2.0"><channel><title>Up to ${newest}</title>${items.join("")}</channel></rss>`,
    );
  }
}

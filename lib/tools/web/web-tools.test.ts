import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { startSite, type Site } from "@/e2e/stand-ins/site";
import type { ToolContext } from "../tool";
import { webTools } from "./source";

const KEY = 's3cret/+ "key"';

let site: Site;
let other: Site;
let context: ToolContext;

beforeEach(async () => {
  [site, other] = await Promise.all([startSite(), startSite()]);
  context = {
    actor: { role: "member", grants: ["web"], activePlugins: ["web"], disabled: false },
    run: null,
    secrets: [{ name: "KEY", value: KEY, hosts: [site.host] }],
    configuration: { settings: { allowedPrivateHosts: [site.host], timezone: "Europe/Berlin" } },
    database: { sql: () => Promise.resolve([]) },
    signal: new AbortController().signal,
  } as unknown as ToolContext;
});
afterEach(() => Promise.all([site.close(), other.close()]));

async function prepare(name: string, input: object) {
  return (await webTools(context)).find((tool) => tool.name === name)!.prepare(input, context);
}
const call = async (name: string, input: object) => (await prepare(name, input)).perform();
const allowBoth = () => context.configuration.settings.allowedPrivateHosts.push(other.host);
const redirect = (location: string, status = 302) => ({ status, headers: { location } });

test("there are no tools without the grant, or with the plugin off", async () => {
  expect(await webTools({ ...context, actor: { ...context.actor, grants: [] } })).toEqual([]);
  expect(await webTools({ ...context, actor: { ...context.actor, activePlugins: [] } })).toEqual([]);
});

describe("FetchPage", () => {
  test("gives text with whole links, after a redirect", async () => {
    site.serve(
      "/news/",
      '<title>News</title><h1>Today</h1><p>See <a href="one">the first</a><script>x()</script>',
    );
    const url = site.serve("/old", redirect("/news/"));
    expect(await prepare("FetchPage", { url })).toMatchObject({ rule: "allow", writes: false, url });
    expect(await call("FetchPage", { url: ` <${url}> `, selector: null })).toEqual({
      text: `Title: News\nAddress: ${site.origin}/news/\n\nToday\n\nSee the first <${site.origin}/news/one>`,
      fromOutside: true,
    });
  });

  test("gives a long page in parts", async () => {
    const url = site.serve("/long", { body: `${"a".repeat(15_000)}the end` });
    expect((await call("FetchPage", { url })).text).toMatch(
      /a\n\n\[7 characters remain. Call again with start 15000.]$/,
    );
    expect((await call("FetchPage", { url, start: "15000" })).text).toMatch(/\n\nthe end$/);
  });

  test("names what is wrong", async () => {
    const failure = async (url: string) => {
      const { text, failed } = await call("FetchPage", { url });
      return failed && text;
    };
    expect(await failure(`${site.origin}/none`)).toBe(`${site.host} answered 404 Not Found.`);
    expect(await failure(site.serve("/loop", redirect("/loop")))).toMatch(/redirects more than 10 times/);
    expect(await failure(site.serve("/file", redirect("ftp://example.com/")))).toMatch(/answered 302/);
    expect(
      await failure(site.serve("/a.pdf", { headers: { "content-type": "application/pdf" }, body: "%PDF" })),
    ).toMatch(/not text/);
    await expect(prepare("FetchPage", { url: "ftp://example.com/" })).rejects.toThrow(/not a web address/);
    await expect(prepare("FetchPage", { link: "x" })).rejects.toThrow(/FetchPage takes url, selector, start/);
  });

  test("unpacks an answer, and holds the limit on what comes out", async () => {
    const large = Buffer.alloc(5 * 2 ** 20 + 1, "a");
    const packed = (encoding: string, body: Buffer) => ({
      url: site.serve("/", { headers: { "content-encoding": encoding }, body }),
    });
    expect((await call("FetchPage", packed("br", brotliCompressSync("Hello")))).text).toMatch(/Hello$/);
    expect((await call("FetchPage", packed("gzip", gzipSync(large)))).text).toMatch(/limit of 5 MB/);
    expect((await call("FetchPage", packed("identity", large))).text).toMatch(/limit of 5 MB/);
  });

  test("stops when its run does", async () => {
    const stop = new AbortController();
    context.signal = stop.signal;
    const called = call("FetchPage", { url: site.serve("/", "hang") });
    await vi.waitFor(() => expect(site.log).toHaveLength(1));
    stop.abort(new Error("Cancelled"));
    await expect(called).rejects.toThrow("Cancelled");
  });
});

test.each(["FetchPage", "ReadFeed", "ReadCalendar", "HttpRequest"])(
  "%s reaches no server that is not allowed, by itself, by name or by a redirect",
  async (name) => {
    const named = other.origin.replace("127.0.0.1", "localhost");
    for (const url of [
      other.origin,
      named,
      site.serve("/a", redirect(other.origin)),
      site.serve("/b", redirect(named)),
    ]) {
      expect(await call(name, { url })).toMatchObject({
        failed: true,
        text: expect.stringMatching(/private or local/),
      });
    }
    expect(other.log).toEqual([]);
  },
);

test("ReadFeed finds a page's feed and gives its newest items first", async () => {
  const item = (day: number) =>
    `<item><title>Day ${day}</title><link>/${day}</link><pubDate>${day} Jan 2027 08:00 GMT</pubDate></item>`;
  site.serve("/rss", {
    body: `<rss version="2.0"><channel><title>Blog</title>${[1, 3, 2].map(item).join("")}</channel></rss>`,
  });
  const url = site.serve("/", '<link rel="alternate" type="application/rss+xml" href="/rss">');
  expect((await call("ReadFeed", { url, limit: 1 })).text).toBe(
    `Blog: the newest 1 of 3 items. Times are in Europe/Berlin.\n- Day 3 (Sun 3 Jan 2027, 09:00)\n  ${site.origin}/3`,
  );
});

test("ReadCalendar takes its whole address from a secret, and shows it nowhere", async () => {
  const body =
    "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20270104T080000Z\nSUMMARY:Dentist\nEND:VEVENT\nEND:VCALENDAR";
  context.secrets.push({
    name: "CALENDAR",
    value: site.serve("/private-123.ics", { body }),
    hosts: [site.host],
  });
  const prepared = await prepare("ReadCalendar", { url: "{{CALENDAR}}", from: "2027-01-04", days: 1 });
  expect(prepared).toMatchObject({ summary: "Read the calendar {{CALENDAR}}", url: undefined });
  expect((await prepared.perform()).text).toBe(
    "Calendar, Mon 4 Jan 2027: 1 event. Times are in Europe/Berlin.\n- Mon 4 Jan 2027, 09:00: Dentist",
  );
});

test("ReadCalendar says how to write a day that it cannot read", async () => {
  for (const from of ["someday", "constructor"])
    await expect(prepare("ReadCalendar", { url: site.origin, from })).rejects.toThrow("Write the day like");
});

describe("HttpRequest", () => {
  test("only a GET goes without asking, and preparing sends nothing", async () => {
    expect(await prepare("HttpRequest", { url: site.origin })).toMatchObject({
      rule: "allow",
      writes: false,
    });
    for (const method of ["post", "PUT", "PATCH", "DELETE", "HEAD"]) {
      expect(await prepare("HttpRequest", { url: site.origin, method })).toMatchObject({
        rule: "ask",
        writes: true,
      });
    }
    expect(site.log).toEqual([]);
  });

  test("gives an error's status and body", async () => {
    const url = site.serve("/", {
      status: 422,
      headers: { "content-type": "application/json" },
      body: '{"no":1}',
    });
    expect(await call("HttpRequest", { url, method: "POST", body: { a: 1 } })).toMatchObject({
      failed: true,
      text: '422 Unprocessable Entity\ncontent-type: application/json\n\n{"no":1}',
    });
    expect(site.log).toMatchObject([
      { method: "POST", body: '{"a":1}', headers: { "content-type": "application/json" } },
    ]);
  });

  test.each([{ Host: "example.com" }, { "X-HTTP-Method-Override": "DELETE" }, { a: "1\r\nb: 2" }])(
    "refuses the header %j",
    (headers) => expect(prepare("HttpRequest", { url: site.origin, headers })).rejects.toThrow(/header/),
  );

  test("another host is sent neither the headers nor a write", async () => {
    allowBoth();
    const url = site.serve("/", redirect(other.serve("/", "There"), 307));
    expect((await call("HttpRequest", { url, method: "POST", body: "x" })).text).toMatch(/does not follow/);
    expect((await call("HttpRequest", { url, headers: { Authorization: "Bearer x" } })).text).toMatch(
      /There$/,
    );
    expect(other.log.map(({ method, headers }) => [method, headers.authorization])).toEqual([
      ["GET", undefined],
    ]);
  });
});

describe("a secret", () => {
  test("is spelt as its place needs, and taken out of the answer", async () => {
    const url = `${site.serve("/", { body: `You sent ${KEY} and ${encodeURIComponent(KEY)}` })}?key={{KEY}}`;
    const input = {
      url,
      method: "POST",
      headers: { "X-Key": "{{ KEY }}" },
      body: '{"key":"{{KEY}}","text":"{{name}}"}',
    };
    expect((await call("HttpRequest", input)).text).toBe("200 OK\n\nYou sent {{KEY}} and {{KEY}}");
    const [{ path, headers, body }] = site.log as [Site["log"][number]];
    expect(new URL(path, site.origin).searchParams.get("key")).toBe(KEY);
    expect(headers["x-key"]).toBe(KEY);
    expect(JSON.parse(body)).toEqual({ key: KEY, text: "{{name}}" });
  });

  test("that is an address does not come back in a link", async () => {
    const value = site.serve("/private-0123456789/index", '<a href="next">Next</a>');
    context.secrets.push({ name: "PAGE", value, hosts: [site.host] });
    expect((await call("FetchPage", { url: "{{PAGE}}" })).text).toBe(`\nNext <${site.origin}/{{PAGE}}/next>`);
  });

  test("goes to none but its own hosts", async () => {
    allowBoth();
    context.secrets.push({ name: "WORD", value: "Swordfish", hosts: [site.host] });
    for (const input of [
      { url: `${other.origin}/?{{KEY}}` },
      { url: `http://${site.host}@${other.host}/{{KEY}}` },
      { url: "http://{{WORD}}.localhost/" },
      { url: other.origin, headers: { a: "{{KEY}}" } },
      { url: other.origin, method: "POST", body: "{{KEY}}" },
    ]) {
      await expect(prepare("HttpRequest", input)).rejects.toThrow(
        new RegExp(`may be sent only to ${site.host}\\.$`),
      );
    }
    await expect(prepare("HttpRequest", { url: `${site.origin}/{{OTHER}}` })).rejects.toThrow(
      /No secret named OTHER/,
    );
  });

  test("follows a redirect on its host, and none to another", async () => {
    allowBoth();
    site.serve("/second", redirect(other.serve("/", "There")));
    const { text } = await call("HttpRequest", {
      url: site.serve("/", redirect("/second")),
      headers: { a: "{{KEY}}" },
    });
    expect(text).toMatch(/a request with a secret does not follow/);
    expect(site.log.map(({ headers }) => headers.a)).toEqual([KEY, KEY]);
    expect(other.log).toEqual([]);
  });
});

test.each(["#{{", "\\data{{", "?{{ }}"])(
  "an address that ends in %s is still judged by its host",
  async (end) => {
    expect((await prepare("FetchPage", { url: other.origin + end })).url).toContain(other.origin);
  },
);

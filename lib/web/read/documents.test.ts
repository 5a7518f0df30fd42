import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read } from "../reader";
import { readFeed, type Feed } from "./feed";
import { diffLines } from "./line-diff";
import { readPage } from "./page";

const fetched = (body: string | Buffer, contentType = "text/html") => ({
  url: "https://example.com/a/",
  contentType,
  bytes: Buffer.from(body),
});
const textOf = (body: string | Buffer, selector?: string, type?: string) =>
  readPage({ fetched: fetched(body, type), selector }).text;
const latin1 = (text: string) => Buffer.from(text, "latin1");

describe("a page", () => {
  test("is decoded by its header or its own declaration however late, and else as UTF-8", () => {
    expect(textOf(latin1("\xcc\xe8\xf0"), undefined, 'text/html; charset="windows-1251"')).toBe("Мир");
    expect(textOf(latin1(`<!--${" ".repeat(2000)}--><meta charset=shift_jis>\x93\xfa\x96\x7b`))).toBe("日本");
    expect(textOf(latin1("<meta charset=iso-8859-1>Caf\xe9 \x80"))).toBe("Café €");
    expect(textOf("Café €")).toBe("Café €");
  });

  test("with sloppy markup matches the selector that a browser's inspector gives", () => {
    const page = "<TABLE ID=t><tr><td>Tea<td><B>3 €<tr><td>Coffee<td>4 €</table></html><P>Late";
    expect(textOf(page, "#t > tbody > tr:nth-child(2)")).toBe("Coffee | 4 €");
    expect(textOf(page, "body > p")).toBe("Late");
  });

  test("gives each match once, and the value of one that shows no text", () => {
    expect(textOf("<div>One<div>Two</div></div><div>Three</div>", "div")).toBe("One\nTwo\nThree");
    expect(textOf('<meta itemprop="price" content="9.99">', "[itemprop=price]")).toBe("9.99");
    expect(textOf("<p id=stock></p>", "#stock")).toBe("");
    expect(() => textOf("<p>", "#none")).toThrow(/matches nothing/);
    expect(() => textOf("<p>", "//p[1]")).toThrow(/not a CSS selector/);
    expect(() => textOf("{}", "p", "application/json")).toThrow(/not HTML/);
  });

  test("keeps apart what a browser shows apart", () => {
    expect(
      textOf(
        "<dl><dt>API<dd>Up</dl><details><summary>More</summary>Text</details><button>A</button><button>B</button>",
      ),
    ).toMatch(/^API\s+Up\s+More\s+Text\s+A\s+B$/);
  });

  test("that is an article comes without its menus, and with its links", () => {
    const paragraph = `<p>${"A sentence of the story, which goes on. ".repeat(12)}<a href="../b">Source</a></p>`;
    const page = `<title>Story</title><nav><a href="/">Home</a></nav><article>${paragraph.repeat(3)}</article><footer>Imprint</footer>`;
    expect(textOf(page)).toMatch(/^A sentence[^]*Source <https:\/\/example.com\/b>$/);
    expect(textOf(page, "body")).toMatch(/^Home[^]*Imprint$/);
  });

  test("that is hostile fails or is stopped in the reader's process, and the next is read", async () => {
    const client = { ownerId: "a", signal: new AbortController().signal };
    await expect(read("page", { fetched: fetched("<span>".repeat(20_000)) }, client)).rejects.toThrow(
      /nested too deeply/,
    );
    const stop = new AbortController();
    const endless = Array.from({ length: 5 }, () =>
      read("page", { fetched: fetched("<div>".repeat(1e6)) }, { ...client, signal: stop.signal }),
    );
    setImmediate(() => stop.abort(new Error("Cancelled")));
    expect(await Promise.allSettled(endless)).toEqual(
      endless.map(() => ({ status: "rejected", reason: stop.signal.reason })),
    );
    expect(await read("page", { fetched: fetched("<p>Fine") }, client)).toMatchObject({ text: "Fine" });
  });
});

describe("a feed", () => {
  const itemsOf = (body: string | Buffer) => (readFeed(fetched(body, "")) as Feed).items;
  const item = {
    title: "Grüße & more",
    link: "https://example.com/a/1",
    published: Date.UTC(2027, 0, 4),
    summary: "Text",
  };

  test.each<[string, string | Buffer]>([
    [
      "RSS in Latin-1, with a bare ampersand and an HTML entity",
      latin1(`<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel><item><title>Gr\xfc&szlig;e & more</title>
        <link> 1 </link><pubDate>Mon, 4 Jan 2027 01:00:00 +0100</pubDate><description><p>Text<br></p></description></item></channel></rss>`),
    ],
    [
      "Atom, after a server's warning",
      `Warning: deprecated\n<feed xmlns="http://www.w3.org/2005/Atom"><entry><title type="html">Grüße &amp;amp; more</title>
        <link rel="edit" href="/edit"/><link href="1"/><updated>2027-01-04T00:00:00Z</updated><content type="html">&lt;b>Text&lt;/b></content></entry></feed>`,
    ],
    [
      "RDF",
      `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">
        <channel><title>A</title></channel><item><title><![CDATA[Grüße & more]]></title><link>1</link><dc:date>2027-01-04</dc:date><description>Text</description></item></rdf:RDF>`,
    ],
    [
      "JSON, with control characters",
      JSON.stringify({
        version: "https://jsonfeed.org/version/1.1",
        items: [
          {
            id: 1,
            title: "\u001b[32mGrüße & more\0",
            url: "1",
            date_published: "2027-01-04T00:00:00Z",
            content_html: "<p>Text",
          },
        ],
      }),
    ],
  ])("is read from %s", (_form, body) => expect(itemsOf(body)).toMatchObject([item]));

  test("keeps angle brackets that are text, and may have no items yet", () => {
    expect(
      itemsOf('<rss version="2.0"><channel><item><title>Vec&lt;T&gt;</title></item></channel></rss>'),
    ).toMatchObject([{ title: "Vec<T>" }]);
    expect(itemsOf('<rss version="2.0"><channel><title>New</title></channel></rss>')).toEqual([]);
  });

  test.each([
    ["", /empty/],
    ['{"items": [],}', /broken JSON/],
    ["<!doctype html><p>Hello", /names no feed/],
  ])("%j is refused with its cause", (body, cause) => expect(() => itemsOf(body)).toThrow(cause));
});

describe("a diff", () => {
  test("ignores spacing and where links lead, and shows where a new one does", () => {
    const before = "Jobs\nCook <https://example.com/1?t=a>\n\nEnd";
    expect(diffLines({ before, after: "Jobs \nCook <https://example.com/1?t=b>\nEnd" })).toEqual([]);
    expect(
      diffLines({ before, after: "Jobs\nCook <https://example.com/1>\nBaker <https://example.com/2>\nEnd" }),
    ).toEqual(["  Cook", "+ Baker <https://example.com/2>"]);
  });

  test("finds a small change in one very long line", () => {
    const json = (stock: number) =>
      JSON.stringify(Array.from({ length: 500 }, (_, id) => ({ id, stock: id === 250 ? stock : 1 })));
    expect(diffLines({ before: json(1), after: json(22) }).slice(1)).toEqual([
      '- "stock":1}',
      '+ "stock":22}',
    ]);
  });

  test("accounts for every line that came or went, however many", async () => {
    const lines = fc.array(fc.nat(3_000).map(String), { maxLength: 2_500, size: "max" });
    await fc.assert(
      fc.property(lines, lines, (before, after) => {
        const diff = diffLines({ before: before.join("\n"), after: after.join("\n") });
        const signed = (sign: string) => diff.filter((line) => line[0] === sign).map((line) => line.slice(2));
        expect([...before, ...signed("+")].sort()).toEqual([...after, ...signed("-")].sort());
      }),
      { seed: 7, numRuns: 6 },
    );
  });
});

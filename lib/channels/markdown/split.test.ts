import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseTelegramHtml, telegramPings } from "@/e2e/stand-ins/telegram-html";
import { literalLines } from "@/lib/base/markdown";
import { partsOn, type ChannelKindName } from "../channel";
import type { Part } from "../kind";

const partsOf = (kind: ChannelKindName, text: string, title: string | null = null) =>
  partsOn({ kind }, { title, text });
const markupOf = async (kind: ChannelKindName, text: string) =>
  (await partsOf(kind, text)).map(({ markup }) => markup);

/** What each platform refuses, or would show broken. */
const RULES = {
  telegram({ markup, plain }: Part) {
    const parsed = parseTelegramHtml(markup)!;
    expect(parsed, markup).not.toBeNull();
    expect(Math.max(parsed.text.length, plain.length)).toBeLessThanOrEqual(4096);
    expect(parsed.entities).toBeLessThan(100);
    expect(telegramPings(parsed)).toEqual([]);
  },
  slack({ markup }: Part) {
    expect(markup.length).toBeLessThanOrEqual(4000);
    expect(markup).not.toMatch(/<(?!https?:|mailto:)/);
    expect(markup.match(/^```$/gm)?.length ?? 0).toSatisfy((fences: number) => fences % 2 === 0);
  },
  discord({ markup, mentions }: Part) {
    expect(markup.length).toBeLessThanOrEqual(2000);
    expect(markup.match(/^```/gm)?.length ?? 0).toSatisfy((fences: number) => fences % 2 === 0);
    expect(mentions).toEqual([]);
  },
  ntfy({ markup }: Part) {
    expect(Buffer.byteLength(JSON.stringify(markup))).toBeLessThan(4096);
  },
};

// Text is Cyrillic and emoji. No markup is, so what a part says can be told from how it says it.
const said = (text: string) => text.replace(/[^\p{Script=Cyrillic}\p{Extended_Pictographic}\u200d]/gu, "");

const word = fc.oneof(
  { weight: 8, arbitrary: fc.string({ unit: fc.constantFrom(..."абвгдежз"), minLength: 1 }) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      "👩‍👩‍👧‍👦",
      "😀",
      "<я>",
      "&",
      "@here",
      "@someone",
      "<!channel>",
      "<@1>",
      "я_я",
      "\\*",
    ),
  },
  {
    weight: 1,
    arbitrary: fc
      .tuple(fc.constantFrom("ю", "👩‍👩‍👧‍👦", "&", "`"), fc.nat(700))
      .map(([unit, count]) => unit.repeat(count)),
  },
);
const words = fc.array(word, { minLength: 1, maxLength: 8 }).map((list) => list.join(" "));
const span = fc
  .tuple(
    words,
    fc.constantFrom("$", "**$**", "*$*", "~~$~~", "`$`", "[$](https://example.com/a_(b)?c&d)", "***$* ж**"),
  )
  .map(([inner, frame]) => frame.replace("$", () => inner));
const line = fc.array(span, { minLength: 1, maxLength: 6 }).map((spans) => spans.join(" "));
const block = fc
  .tuple(fc.array(line, { minLength: 1, maxLength: 6 }), fc.nat(6))
  .map(
    ([lines, shape]) =>
      [
        `ы ${lines.join("\nы ")}`,
        `# ${lines[0]}`,
        `~~~~js\n${lines.join("\n\n  ")}\n~~~~`,
        lines.map((item, at) => `${"  ".repeat(at % 3)}- ы ${item}`).join("\n"),
        lines.map((item) => `1. ы ${item}`).join("\n"),
        `> ы ${lines.join("\n>\n> ы ")}`,
        `| а | б |\n|-|-|\n${lines.map((cell) => `| ${cell} | в | г |`).join("\n")}`,
      ][shape]!,
  );
const document = fc.array(block, { minLength: 1, maxLength: 6 }).map((blocks) => blocks.join("\n\n"));

const soup = fc
  .array(
    fc.tuple(
      fc.constantFrom(..."*_~`[]()<>|#-!\\&\n\n  @:", "я", "😀", "```\n", "> ", "name", "\r\n"),
      fc.nat(3),
    ),
    { size: "large" },
  )
  .map((runs) => runs.map(([unit, power]) => unit.repeat(4 ** power)).join(""));

describe.each(Object.keys(RULES) as (keyof typeof RULES)[])("on %s", (kind) => {
  async function expectWhole(text: string) {
    const parts = await partsOf(kind, text);
    for (const part of parts) {
      RULES[kind](part);
      expect(part.markup.isWellFormed() && part.plain.trim() !== "").toBe(true);
      expect(part.plain).not.toMatch(/^\u200d|\u200d$/);
    }
    return parts.map(({ markup }) => said(markup)).join("");
  }

  test("splitting loses nothing, keeps the order, and every part is valid", () =>
    fc.assert(
      fc.property(document, async (text) => void expect(await expectWhole(text)).toBe(said(text))),
      { seed: 6, numRuns: 60 },
    ));

  test("any jumble of signs gives valid parts", () =>
    fc.assert(
      fc.property(soup, async (text) => void (await expectWhole(text))),
      { seed: 6, numRuns: 60 },
    ));

  test.each([">", "- ", "*я ", "[", "]", "![[", "*я **я ", "\n", "\u0301", "@ab"])(
    "a flood of %j keeps its last word",
    async (unit) => expect(await expectWhole(`${unit.repeat(20_000 / unit.length)} конец`)).toMatch(/конец$/),
  );
});

const SAMPLE = `## Disk *report*

Write to <ops@example.com> & see [the graph](https://example.com/a_b).

- [x] **sda**: \`91%\`
  1. logs

> Quoted
> twice

| host | used |
|---|---|
| a | 91% |

[ERROR]: failed`;

test("each platform gets its own markup", async () => {
  const table = "host  used\n----  ----\na     91%";
  const list = (bold: string, code: string) => `• ☑ ${bold}: ${code}\n   1. logs`;
  expect((await markupOf("telegram", SAMPLE))[0]!.split("\n\n")).toEqual([
    "<b>Disk <i>report</i></b>",
    'Write to ops@example.com &amp; see <a href="https://example.com/a_b">the graph</a>.',
    list("<b>sda</b>", "<code>91%</code>"),
    "<blockquote>Quoted\ntwice</blockquote>",
    `<pre>${table}</pre>`,
    "[ERROR]: failed",
  ]);
  expect((await markupOf("slack", SAMPLE))[0]!.split("\n\n")).toEqual([
    "*Disk _report_*",
    "Write to ops@example.com &amp; see <https://example.com/a_b|the graph>.",
    list("*sda*", "`91%`"),
    "> Quoted\n> twice",
    `\`\`\`\n${table}\n\`\`\``,
    "[ERROR]: failed",
  ]);
  expect((await markupOf("discord", SAMPLE))[0]!.split("\n\n")).toEqual([
    "**Disk *report***",
    "Write to ops@example.com & see [the graph](https://example.com/a_b).",
    list("**sda**", "`91%`"),
    "> Quoted\n> twice",
    `\`\`\`\n${table}\n\`\`\``,
    "\\[ERROR\\]: failed",
  ]);
});

test("a long code block is cut between lines, and goes on with its language and indentation", async () => {
  const lines = Array.from({ length: 300 }, (_, index) => `    print(${index})`);
  const parts = await markupOf("discord", `\`\`\`python\n${lines.join("\n")}\n\`\`\``);
  expect(parts).toHaveLength(3);
  expect(parts.flatMap((part) => /^```python\n(.*)\n```$/s.exec(part)![1]!.split("\n"))).toEqual(lines);
});

test("a title shares its message with the start of a long paragraph, and is never markup", async () => {
  const [first] = await partsOf("telegram", "word ".repeat(1000), "<b> *Job*");
  expect(first!.markup).toMatch(/^<b>&lt;b&gt; \*Job\*<\/b>\n\n(word ){700}/);
});

test("tables with no cells to speak of do not swell", async () => {
  const table = `${"|я".repeat(250)}|\n${"|-".repeat(250)}|\n${"я\n".repeat(250)}\n`;
  const parts = await markupOf("ntfy", table.repeat(60));
  expect(parts.join("").length).toBeLessThan(table.length * 60 * 4);
});

test("text that is made literal arrives as it was written, addresses included", async () => {
  const pieces = [
    "https://example.com/",
    "www.example.com/",
    "word",
    "1",
    " ",
    "\n",
    ..."\\`*_~[]()<>|#+-=:.!&;\"'",
  ];
  const written = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((list) => `${list.join("")}.`);
  const arrives = fc.property(written, async (text) => {
    const [part] = await partsOn({ kind: "email" }, { title: null, text: literalLines(text) });
    expect(part!.plain.split(/\s+/)).toEqual(text.trim().split(/\s+/));
  });
  await fc.assert(arrives, { seed: 1, numRuns: 500, examples: [["GET https://example.com/~me?a=[1]"]] });
});

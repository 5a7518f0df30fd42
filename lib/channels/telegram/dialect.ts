import { escapeHtml, isCode, type Dialect } from "../markdown/dialect";

const TAGS = { bold: "b", italic: "i", strike: "s", code: "code", quote: "blockquote" };

/** Telegram finds mentions by itself, in all text but code. */
export const MENTION = /(?<![A-Za-z0-9])@(?=\w|$)/g;

/** Telegram's HTML. Counting the tags too keeps a part under its limit on the size of entities. */
export const TELEGRAM: Dialect = {
  limit: 4000,
  sizeOf: (markup) => markup.length,
  mostMarks: 90,
  quotePrefix: "",
  around(mark) {
    // An address with an @ is defused like any text, so it needs a link beneath to go on working.
    if (mark.type === "link")
      return mark.bare && !/^http.*@/.test(mark.url)
        ? ["", ""]
        : [`<a href="${escapeHtml(mark.url)}">`, "</a>"];
    if (mark.type !== "block") return [`<${TAGS[mark.type]}>`, `</${TAGS[mark.type]}>`];
    return mark.language
      ? [`<pre><code class="language-${mark.language}">`, "</code></pre>"]
      : ["<pre>", "</pre>"];
  },
  write(atom) {
    const text = escapeHtml(atom.text);
    return atom.fixed || isCode(atom) ? text : text.replace(MENTION, "@\u2060");
  },
};

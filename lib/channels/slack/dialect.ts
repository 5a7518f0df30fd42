import { escapeHtml, isAddress, isCode, withoutFences, type Dialect } from "../markdown/dialect";

const SIGNS = { bold: "*", italic: "_", strike: "~", code: "`" };

const ESCAPED_MENTION = /&lt;([@#][A-Z0-9]+|!(?:channel|here|everyone|subteam\^[A-Z0-9]+))&gt;/g;
const TYPED_MENTION = /(?<!\w)@(channel|here|everyone)\b/g;

// Slack has no escape for its signs. It takes one for markup only at the edge of a word.
const SIGN_AT_AN_EDGE = /(?<![\p{L}\p{N}])[*_~]|[*_~](?![\p{L}\p{N}])|`/gu;

/** Slack's mrkdwn. Only a sequence in angle brackets pings, so escaping those is enough. */
export const SLACK: Dialect = {
  limit: 3900,
  sizeOf: (markup) => markup.length,
  quotePrefix: "> ",
  around(mark) {
    if (mark.type === "quote") return ["> ", ""];
    if (mark.type === "block") return ["```\n", "\n```"];
    if (mark.type === "link") return mark.bare ? ["", ""] : [`<${escapeHtml(mark.url)}|`, ">"];
    return [SIGNS[mark.type], SIGNS[mark.type]];
  },
  write(atom) {
    const escaped = escapeHtml(atom.text);
    if (isCode(atom) || isAddress(atom)) return withoutFences(escaped);
    const text = escaped.replace(SIGN_AT_AN_EDGE, "\u200b$&\u200b");
    const mayPing = atom.fixed && !atom.marks.some(({ type }) => type === "link");
    return mayPing ? text.replace(ESCAPED_MENTION, "<$1>").replace(TYPED_MENTION, "<!$1>") : text;
  },
};

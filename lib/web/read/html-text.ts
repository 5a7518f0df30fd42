import { stripVTControlCharacters } from "node:util";
import { compile, type SelectorDefinition } from "html-to-text";

const ROW_FORMATS: SelectorDefinition[] = [
  { selector: "table", format: "block" },
  { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
  // Columns padded to one width would all change whenever one cell does.
  ...["td + td", "th + td", "th + th", "td + th"].map((selector) => ({
    selector,
    format: "inlineSurround",
    options: { prefix: " | " },
  })),
];

function converter(links: boolean): (html: string) => string {
  return compile({
    wordwrap: false,
    whitespaceCharacters: " \t\r\n\f\u200b\u00a0",
    selectors: [
      {
        selector: "a",
        options: { ignoreHref: !links, hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] },
      },
      ...["img", "svg", "script", "style", "noscript", "template", "title", "iframe"].map((selector) => ({
        selector,
        format: "skip",
      })),
      ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
        selector,
        options: { uppercase: false },
      })),
      ...["dt", "dd", "li", "option", "figcaption", "summary", "caption", "address", "button"].map(
        (selector) => ({
          selector,
          format: "block",
          options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
        }),
      ),
      { selector: "ul", options: { itemPrefix: "- " } },
      ...ROW_FORMATS,
    ],
  });
}

const withLinks = converter(true);
const withoutLinks = converter(false);

/** A line for each block, and each link's address after its text, in angle brackets. */
export function htmlToText(html: string): string {
  return withLinks(html)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The words alone. */
export function htmlToLine(html: string): string {
  return oneLine(withoutLinks(html));
}

export function oneLine(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

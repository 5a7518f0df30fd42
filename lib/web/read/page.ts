import { isProbablyReaderable, Readability } from "@mozilla/readability";
import type { AnyNode, Document, Element } from "domhandler";
import { textContent } from "domutils";
import { parseHTML } from "linkedom";
import { serialize, serializeOuter } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { excerpt } from "@/lib/base/text";
import { resolveLink } from "../address";
import type { Fetched } from "../download";
import { WebFailure } from "../failure";
import { textOf } from "./decode";
import { htmlToText, oneLine } from "./html-text";
import { documentOf, isHtml, select } from "./markup";

// Readability's time grows faster than the page, and its DOM takes kilobytes for each element.
const MOST_ARTICLE_ELEMENTS = 10_000;

const TITLE_CHARS = 300;

export interface Page {
  title: string;
  text: string;
  /** Whether menus and the like were left out. */
  article: boolean;
}

/** What the selector matches, or with none the page's article if it has one. Text that is not HTML stays as it is. */
export function readPage({ fetched, selector }: { fetched: Fetched; selector?: string | null }): Page {
  const source = textOf(fetched);
  if (!isHtml(fetched.contentType, source)) {
    if (selector && selector !== "body")
      throw new WebFailure("unreadable", "It is not HTML, so a selector matches nothing.");
    return { title: "", text: source.replace(/\r\n?/g, "\n").trim(), article: false };
  }

  const document = documentOf(source);
  const title = oneLine(textContent(select(document, "head > title").slice(0, 1)));
  completeLinks(document, fetched.url);
  const article = selector ? null : articleIn(document);
  const text = article ? htmlToText(article) : selectedText(document, selector || "body, frameset");
  return { title: excerpt(title, TITLE_CHARS), text, article: Boolean(article) };
}

function completeLinks(document: Document, url: string): void {
  const base = resolveLink(select(document, "base[href]")[0]?.attribs.href, url) ?? url;
  for (const { attribs } of select(document, "a[href]")) {
    const link = attribs.href?.startsWith("#") ? null : resolveLink(attribs.href, base);
    if (link) attribs.href = link;
    else delete attribs.href;
  }
}

function articleIn(document: Document): string | null {
  if (select(document, "*").length > MOST_ARTICLE_ELEMENTS) return null;
  const dom = parseHTML(serialize(document, { treeAdapter: adapter })).document;
  return (isProbablyReaderable(dom) && new Readability(dom).parse()?.content) || null;
}

function selectedText(document: Document, selector: string): string {
  const elements = select(document, selector);
  if (elements.length === 0)
    throw new WebFailure("unreadable", `The selector “${selector}” matches nothing on the page.`);
  const matches = new Set<AnyNode>(elements);
  const isInsideAnother = ({ parent }: AnyNode): boolean =>
    parent !== null && (matches.has(parent) || isInsideAnother(parent));
  return elements
    .filter((element) => !isInsideAnother(element))
    .map(textOfElement)
    .filter(Boolean)
    .join("\n");
}

/** Someone who selects an element that shows no text, such as a price in a `meta`, means its value. */
function textOfElement(element: Element): string {
  if (["script", "title"].includes(element.name)) return textContent(element).trim();
  const { content, value, alt } = element.attribs;
  return htmlToText(serializeOuter(element, { treeAdapter: adapter })) || (content ?? value ?? alt ?? "");
}

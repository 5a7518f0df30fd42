import { isProbablyReaderable, Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { parse, serialize } from "parse5";
import { resolveLink } from "../address";
import type { Fetched } from "../download";
import { WebFailure } from "../failure";
import { textOf } from "./decode";
import { htmlToText, oneLine } from "./html-text";

// Readability's time grows faster than the page.
const MOST_ARTICLE_ELEMENTS = 10_000;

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
  const title = oneLine(document.querySelector("head > title")?.textContent ?? "");
  completeLinks(document, fetched.url);
  if (selector) return { title, text: selectedText(document, selector), article: false };

  const whole = document.body.outerHTML;
  const readable =
    document.querySelectorAll("*").length <= MOST_ARTICLE_ELEMENTS && isProbablyReaderable(document);
  const article = readable && new Readability(document).parse()?.content;
  return { title, text: htmlToText(article || whole), article: Boolean(article) };
}

/** linkedom takes markup as it comes, so parse5 first mends it into the tree that a browser's inspector shows. */
export function documentOf(html: string): Document {
  return parseHTML(serialize(parse(html))).document;
}

export function isHtml(contentType: string, source: string): boolean {
  return /html/i.test(contentType) || /^\s*<(!doctype html|html)/i.test(source);
}

function completeLinks(document: Document, url: string): void {
  const base = resolveLink(document.querySelector("base[href]")?.getAttribute("href"), url) ?? url;
  for (const anchor of document.querySelectorAll("a[href]")) {
    const href = anchor.getAttribute("href") ?? "";
    const link = href.startsWith("#") ? null : resolveLink(href, base);
    if (link) anchor.setAttribute("href", link);
    else anchor.removeAttribute("href");
  }
}

function selectedText(document: Document, selector: string): string {
  const matches = new Set<Element | null>(select(document, selector));
  if (matches.size === 0)
    throw new WebFailure("unreadable", `The selector “${selector}” matches nothing on the page.`);
  const isInsideAnother = ({ parentElement: parent }: Element): boolean =>
    parent !== null && (matches.has(parent) || isInsideAnother(parent));
  return [...matches]
    .flatMap((element) => (element && !isInsideAnother(element) ? textOfElement(element) : []))
    .filter(Boolean)
    .join("\n");
}

/** Someone who selects an element that shows no text, such as a price in a `meta`, means its value. */
function textOfElement(element: Element): string {
  if (["script", "title"].includes(element.localName)) return element.textContent.trim();
  const values = ["content", "value", "alt"].map((name) => element.getAttribute(name));
  return htmlToText(element.outerHTML) || (values.find(Boolean) ?? "");
}

function select(document: Document, selector: string): Iterable<Element> {
  try {
    return document.querySelectorAll(selector);
  } catch {
    throw new WebFailure(
      "unreadable",
      `“${selector}” is not a CSS selector. Write it like #price or main h2.`,
    );
  }
}

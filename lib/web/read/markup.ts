import { selectAll } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { WebFailure } from "../failure";

/** The tree that a browser's inspector shows, however sloppy the markup, so that a selector copied there matches. */
export function documentOf(html: string): Document {
  return parse(html, { treeAdapter: adapter });
}

export function isHtml(contentType: string, source: string): boolean {
  return /html/i.test(contentType) || /^\s*<(!doctype html|html)/i.test(source);
}

export function select(document: Document, selector: string): Element[] {
  try {
    return selectAll<AnyNode, Element>(selector, document);
  } catch {
    throw new WebFailure(
      "unreadable",
      `“${selector}” is not a CSS selector. Write it like #price or main h2.`,
    );
  }
}

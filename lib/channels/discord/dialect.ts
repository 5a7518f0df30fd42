import { isAddress, isCode, withoutFences, type Dialect } from "../markdown/dialect";

const SIGNS = { bold: "**", italic: "*", strike: "~~", code: "`" };

const MENTION = /<@[!&]?\d{1,20}>|@everyone|@here/g;

/** Discord's Markdown. Mentions are left as they are: a message lists the ones that may ping. */
export const DISCORD: Dialect = {
  limit: 2000,
  sizeOf: (markup) => markup.length,
  quotePrefix: "> ",
  mentions: MENTION,
  around(mark) {
    if (mark.type === "quote") return ["> ", ""];
    if (mark.type === "block") return [`\`\`\`${mark.language}\n`, "\n```"];
    if (mark.type === "link") return mark.bare ? ["", ""] : ["[", `](${mark.url})`];
    return [SIGNS[mark.type], SIGNS[mark.type]];
  },
  write(atom) {
    if (isCode(atom) || isAddress(atom)) return withoutFences(atom.text);
    const signs = atom.fixed ? /[\\*_~`|[\]]|^[#>-]/g : /[\\*_~`|[\]<]|^[#>-]/g;
    return atom.text.replace(signs, "\\$&");
  },
};

import { SECRET_LIMITS } from "./limits";

const HTML_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Whether a text holds a random part, so that it can neither be guessed nor turn up by chance. */
export function looksLikeKey(text: string): boolean {
  return (text.match(/[A-Za-z\d]{16,}/g) ?? []).some(
    (run) => new Set(run).size >= 9 && (run.match(/\d+/g)?.length ?? 0) >= 3,
  );
}

/** A value as it is, and as programs commonly print it. One that is too short to mask has none. */
export function spellingsOf(value: string): string[] {
  if (value.length < SECRET_LIMITS.valueMinChars) return [];
  const bytes = Buffer.from(value);
  const inUrl = encodeURIComponent(value.toWellFormed());
  const inJson = JSON.stringify(value).slice(1, -1);
  const hex = bytes.toString("hex");
  const spellings = [
    value,
    inUrl,
    inUrl.replace(/%../g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ "": value }).toString().slice(1),
    inJson,
    inJson.replaceAll("/", "\\/"),
    value.replace(/[&<>"]/g, (character) => HTML_ENTITIES[character] ?? character),
    hex,
    hex.toUpperCase(),
    ...inBase64(bytes),
    // Part of a value may be printed alone: a line of a key file, a field of JSON, the password in a URL.
    ...value.split(/\\n|[^\w+/=.~-]+/).filter(looksLikeKey),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling.length >= SECRET_LIMITS.valueMinChars);
}

/** Inside a longer text, as in Basic authentication, a value starts at any of three places in a group. */
function inBase64(bytes: Buffer): string[] {
  const inside = [0, 1, 2].map((before) =>
    Buffer.concat([Buffer.alloc(before), bytes])
      .toString("base64")
      .slice(Math.ceil((before * 4) / 3), Math.floor(((before + bytes.length) * 4) / 3)),
  );
  // The base64 command breaks its lines at 76 characters.
  const wrapped = inside[0]?.replace(/.{76}(?=.)/g, "$&\n") ?? "";
  const plain = [bytes.toString("base64"), ...inside];
  return [...plain, wrapped, ...plain.map((text) => text.replaceAll("+", "-").replaceAll("/", "_"))];
}

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createEndMask, createMask, maskPart, maskPrinted } from "./mask";
import { Masks } from "./masks";

test("a secret is hidden as it is, in a URL and in JSON, whatever characters it holds", async () => {
  const secret = fc.string({ unit: "grapheme", minLength: 8 });
  await fc.assert(
    fc.property(secret, (value) => {
      const mask = createMask([value]);
      for (const spelling of [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)]) {
        expect(mask(`\n${spelling}\n${spelling}`)).toBe("\n[secret]\n[secret]");
      }
    }),
    { seed: 1 },
  );
});

test("a secret that begins with another is hidden whole, and a placeholder key is left alone", () => {
  const mask = createMask(["sk-12345", "sk-12345-and-more", "ollama", ""]);
  expect(mask("ollama said sk-12345-and-more")).toBe("ollama said [secret]");
});

test("an API token is known by its shape", () => {
  expect(createMask([])(`Bearer belfry_${"a-_".repeat(14)}b.`)).toBe("Bearer [secret].");
});

test("unfinished text loses the start of a secret at its end, and nothing else", () => {
  const maskEnd = createEndMask(["abcd abcd efgh"]);
  const kept = ["Say abc", "Say abcd, then", "belfry_x is a name"];
  expect(kept.map(maskEnd)).toEqual(kept);
  expect(["Say abcd abcd e", "abcd! abcd", "Use belfry_a-b"].map(maskEnd)).toEqual([
    "Say ",
    "abcd! ",
    "Use ",
  ]);
});

test("nothing of a secret is left in hex, or in base64 wherever it starts in a longer text", async () => {
  const text = (minLength: number) =>
    fc.string({ unit: "grapheme-ascii", minLength, maxLength: 120, size: "max" });
  await fc.assert(
    fc.property(text(0), text(8), text(0), (before, value, after) => {
      const mask = createMask([value]);
      for (const encoding of ["base64", "base64url", "hex"] as const) {
        const encoded = (...parts: string[]) => Buffer.from(parts.join("")).toString(encoding);
        const left = mask(encoded(before, value, after)).replaceAll("[secret]", "");
        expect(left.length).toBeLessThanOrEqual(encoded(before, after).length + 6);
      }
    }),
    { seed: 1 },
  );
});

test("a line of a key file is hidden by itself, and its frame is not", () => {
  const mask = createMask(["-----BEGIN KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmU4\n-----END KEY-----"]);
  expect(mask("-----BEGIN KEY-----\r\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmU4")).toBe(
    "-----BEGIN KEY-----\r\n[secret]",
  );
});

test("a secret that overlaps another does not uncover the other's rest", () => {
  expect(createMask(["Bearer sk-1", "sk-1234567890"])("Bearer sk-1234567890!")).toBe("[secret]!");
});

test("exactly the characters of secrets are hidden, however alike the secrets and the text are", async () => {
  const alike = (minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom("x", "x", "x", "y"), minLength, maxLength, size: "max" });
  await fc.assert(
    fc.property(fc.array(alike(8, 12), { maxLength: 20 }), alike(0, 80), (secrets, text) => {
      const isInside = (at: number, secret: string) =>
        text.slice(Math.max(0, at - secret.length + 1), at + secret.length).includes(secret);
      const left = [...text].filter((_, at) => !secrets.some((secret) => isInside(at, secret)));
      expect(createMask(secrets)(text).replaceAll("[secret]", "")).toBe(left.join(""));
    }),
    { seed: 1 },
  );
});

test("output that was cut inside a secret loses its start", () => {
  const mark = "\n[… cut at 20 characters]";
  expect(maskPrinted(`open sesame, open se${mark}`, ["open sesame"])).toBe(`[secret], ${mark}`);
  expect(maskPrinted("The shop is open", ["open sesame"])).toBe("The shop is open");
});

test("among thousands of secrets, keys are masked for everyone and phrases for their holders", () => {
  const held = Array.from({ length: 3_000 }, (_, index) => ({
    value: index % 2 ? `pass phrase ${index}.` : `sk-a1b2c3d4e5f6g7h${index}.`,
    holderIds: [`person ${index}`],
  }));
  const masks = new Masks([], held);
  const text = "sk-a1b2c3d4e5f6g7h2998. pass phrase 1. pass phrase 3.";
  expect(masks.forEveryone.mask(text)).toBe("[secret] pass phrase 1. pass phrase 3.");
  expect(masks.forHolder("person 1")?.mask(text)).toBe("[secret] [secret] pass phrase 3.");
  expect(masks.forTheLog(text)).toBe("[secret] [secret] [secret]");
  // Else another's key could be found a character at a time.
  expect(masks.forHolder("person 1")?.maskEnd("Is it sk-a1b2")).toBe("Is it sk-a1b2");
});

test("a stopped answer ends alike after a right and a wrong guess at an instance key", () => {
  const { maskEnd } = new Masks(["sk-live-4711-and-the-rest"]).forEveryone;
  for (const known of ["sk-l", "sk-live-", "sk-live-4711-"])
    expect(maskEnd(`Say ${known}a`).length).toBe(
      maskEnd(`Say ${known}${known === "sk-l" ? "i" : "4"}`).length,
    );
  expect(maskEnd("Say sk-live-4711")).toBe("Say ");
  expect(maskEnd("It is **unfinished")).toBe("It is **unfinished");
});

test("wherever a text is cut into parts, none shows a piece of a secret or loses anything else", () => {
  const [text, mask] = ["one OPEN-SESAME two", createMask(["OPEN-SESAME"])];
  for (let start = 0; start <= text.length; start++) {
    for (let end = start; end <= text.length; end++) {
      const part = text.slice(start, end);
      if (start > 4 && end < 15) continue;
      expect(maskPart(mask, text.slice(0, start), part, text.slice(end))).toBe(
        mask(part).replace(/[A-Z-]/g, ""),
      );
    }
  }
});

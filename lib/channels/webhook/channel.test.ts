import { expect, test } from "vitest";
import { webhook } from "./channel";

const URL_WITH_SECRETS = "https://bot:p%40ssword@hooks.example.com:8443/services/T01/abcdef?token=xyz";
const GIVEN_SECRET = `whsec_${Buffer.alloc(24, 7).toString("base64")}`;

test("a signing secret is made once, and kept through edits unless one is given", () => {
  const created = webhook.configure({ url: "https://example.com/a" }, null);
  expect(webhook.reveal!(created)).toEqual({ secret: expect.stringMatching(/^whsec_[\w+/]{43}=$/) });
  expect(webhook.configure({ url: "https://example.com/a" }, null).secret).not.toBe(created.secret);
  expect(webhook.configure({ url: "https://example.com/b", secret: "" }, created).secret).toBe(
    created.secret,
  );
  expect(webhook.configure({ url: "https://example.com/b", secret: GIVEN_SECRET }, created).secret).toBe(
    GIVEN_SECRET,
  );
});

test("only the origin is shown, and the rest is masked", () => {
  const config = { url: URL_WITH_SECRETS, secret: GIVEN_SECRET };
  expect(webhook.describe(config)).toBe("https://hooks.example.com:8443");
  expect(webhook.secrets(config)).toEqual(
    expect.arrayContaining([GIVEN_SECRET, URL_WITH_SECRETS, "/services/T01/abcdef?token=xyz", "p@ssword"]),
  );
});

test("a short path is not masked, since it would match ordinary text", () => {
  expect(webhook.secrets({ url: "https://example.com/", secret: GIVEN_SECRET })).toEqual([
    GIVEN_SECRET,
    GIVEN_SECRET.slice(6),
  ]);
});

test("pasted values are trimmed", () => {
  expect(webhook.input.parse({ url: " http://nas:8123/hook\n", secret: ` ${GIVEN_SECRET} ` })).toEqual({
    url: "http://nas:8123/hook",
    secret: GIVEN_SECRET,
  });
});

test.each([
  [{}, "url"],
  [{ url: "example.com/hook" }, "url"],
  [{ url: "ftp://example.com" }, "url"],
  [{ url: "https://" }, "url"],
  [{ url: "https://example.com", secret: "whsec_c2hvcnQ=" }, "secret"],
  [{ url: "https://example.com", secret: "a long passphrase that is not base64 at all!" }, "secret"],
])("%j is refused for its %s", (input, field) => {
  expect(webhook.input.safeParse(input).error?.issues.map(({ path }) => path)).toEqual([[field]]);
});

import { unescape } from "node:querystring";
import { z } from "zod";
import type { ChannelKind } from "../kind";
import { sendWebhook, titled, type WebhookConfig } from "./send";
import { isSigningSecret, newSigningSecret, withoutPrefix } from "./signature";

// Masking a short part such as "/hook" would mangle ordinary text.
const SHORTEST_MASKED_PATH = 16;
const SHORTEST_MASKED_PASSWORD = 6;

const input = z.strictObject({
  url: z
    .string()
    .trim()
    .max(2000, "A webhook URL has at most 2,000 characters.")
    .refine(
      (url) => /^https?:\/\//i.test(url) && URL.canParse(url),
      "Enter a whole URL that starts with https:// or http://.",
    ),
  secret: z
    .string()
    .trim()
    .refine(
      (secret) => secret === "" || isSigningSecret(secret),
      "A signing secret is whsec_ and 24 to 64 bytes in base64. Leave it empty to have one made.",
    )
    .optional(),
});

export const webhook: ChannelKind<z.infer<typeof input>, WebhookConfig> = {
  scopes: ["instance", "personal"],
  input,
  shownFields: [],
  secretFields: ["url", "secret"],
  serverFields: [],
  parallelSends: 32,
  send: sendWebhook,

  render(content) {
    const text = titled(content);
    return Promise.resolve([{ index: 0, markup: text, plain: text, mentions: [] }]);
  },

  configure({ url, secret }, previous) {
    return { url, secret: secret || previous?.secret || newSigningSecret() };
  },

  // For many services the path or the query is the credential.
  describe({ url }) {
    return new URL(url).origin;
  },

  secrets({ url, secret }) {
    const { pathname, search, password } = new URL(url);
    const path = pathname + search;
    const values = [
      secret,
      withoutPrefix(secret),
      ...(path.length >= SHORTEST_MASKED_PATH ? [url, path] : []),
      ...(password.length >= SHORTEST_MASKED_PASSWORD ? [password, unescape(password)] : []),
    ];
    return [...new Set(values)];
  },

  reveal({ secret }) {
    return { secret };
  },
};

import type { ChannelKind } from "../kind";
import { PLAIN, type Dialect } from "../markdown/dialect";
import { renderAs } from "../markdown/render";
import { ntfyConfig, type NtfyConfig } from "./config";
import { sendNtfy } from "./send";

// A short topic is an ordinary word, and masking it would mangle results.
const SHORTEST_MASKED_TOPIC = 16;

/** Plain text, since not all of its apps show Markdown. It counts bytes, and limits the JSON around them too. */
const NTFY: Dialect = {
  ...PLAIN,
  limit: 4000,
  sizeOf: (markup) => Buffer.byteLength(JSON.stringify(markup)) - 2,
};

export const ntfy: ChannelKind<NtfyConfig, NtfyConfig> = {
  scopes: ["instance", "personal"],
  input: ntfyConfig,
  // On an open server, the topic's name is the only secret.
  shownFields: ["server"],
  secretFields: ["topic", "token"],
  serverFields: ["server"],
  parallelSends: 1,
  configure: (input) => input,
  describe: ({ server, topic }) =>
    `${new URL(server).host}/${topic.slice(0, Math.min(4, topic.length / 2))}…`,
  secrets: ({ topic, token }) => [
    ...(topic.length >= SHORTEST_MASKED_TOPIC ? [topic] : []),
    ...(token ? [token] : []),
  ],
  render: (content) => renderAs(NTFY, { ...content, title: null }),
  send: sendNtfy,

  // A server allows each visitor 60 requests, and then one in five seconds.
  paces: ({ server, token }) => [{ key: `${server} ${token ?? ""}`, everyMs: 5000, burst: 55 }],
};

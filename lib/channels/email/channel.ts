import { randomInt } from "node:crypto";
import type { ChannelKind } from "../kind";
import { emailInput, type EmailConfig, type EmailInput } from "./config";
import { sendEmail } from "./send";

// A short password may be an ordinary word, and masking it would mangle results.
const SHORTEST_MASKED_PASSWORD = 8;

export const email: ChannelKind<EmailInput, EmailConfig> = {
  scopes: ["instance", "personal"],
  input: emailInput,
  shownFields: ["to", "via", "host", "port", "security", "user", "from"],
  serverFields: ["host", "port", "security"],
  parallelSends: 2,
  describe: ({ to }) => to,
  secrets: ({ password = "" }) => (password.length >= SHORTEST_MASKED_PASSWORD ? [password] : []),
  carrier: ({ via, to }) => (via ? { channelId: via, to } : null),
  render: async (content) => [(await import("./html")).renderEmail(content)],
  send: sendEmail,

  // An account's own address is no proof, since its holder can change it to any other.
  configure(input, previous, scope) {
    if (scope !== "personal") return input;
    const isSame = previous?.to.toLowerCase() === input.to.toLowerCase();
    return { ...input, code: isSame ? previous.code : String(randomInt(10_000_000, 100_000_000)) };
  },
};

import { randomInt } from "node:crypto";
import { NOBODY } from "@/lib/policy/actor";
import type { ChannelKind } from "../kind";
import { emailInput, type EmailConfig, type EmailInput } from "./config";
import { sendEmail } from "./send";

// A short password may be an ordinary word, and masking it would mangle results.
const SHORTEST_MASKED_PASSWORD = 8;

export const email: ChannelKind<EmailInput, EmailConfig> = {
  scopes: ["instance", "personal"],
  input: emailInput,
  shownFields: ["to", "host", "port", "security", "user", "from"],
  secretFields: ["password"],
  serverFields: ["host", "port", "security"],
  parallelSends: 2,
  describe: ({ to }) => to,
  secrets: ({ password = "" }) => (password.length >= SHORTEST_MASKED_PASSWORD ? [password] : []),
  render: async (content) => [(await import("./html")).renderEmail(content)],
  send: sendEmail,

  // With no server of its own, it is sent through the oldest that the instance has.
  carrier({ host, to }, channels) {
    if (host) return null;
    const servers = [...channels.values()].filter(
      ({ kind, ownerId, config }) => kind === "email" && ownerId === NOBODY && (config as EmailConfig).host,
    );
    return { channelId: servers.map(({ id }) => id).sort()[0] ?? "", to };
  },

  // An account's own address is no proof, since its holder can change it to any other.
  // Nor is a code that went through another server, which may have been their own.
  configure(input, previous, scope) {
    if (scope !== "personal") return input;
    const isSame =
      previous?.to.toLowerCase() === input.to.toLowerCase() &&
      previous.host === input.host &&
      previous.port === input.port;
    return { ...input, code: isSame ? previous.code : String(randomInt(10_000_000, 100_000_000)) };
  },
};

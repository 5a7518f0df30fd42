import type { Socket } from "node:net";
import { withDeadline } from "@/lib/base/deadline";
import { messageOf } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { connectWithin } from "@/lib/network/socket";
import { NoAnswer } from "@/lib/network/exchange";
import type { OutboundMessage, Part, SendOptions, SendOutcome } from "../kind";
import { outcomeOfFailure } from "../transport";
import type { EmailConfig } from "./config";

const TIMEOUT_SECONDS = 60;
const PORTS = { starttls: 587, tls: 465, none: 25 };

export function sendEmail(
  config: EmailConfig,
  { id, resends, title, to }: OutboundMessage,
  { reach, signal }: SendOptions,
  { markup, plain }: Part,
): Promise<SendOutcome> {
  const { host = "", from = "", user, password: pass } = config;
  const security = config.security ?? (config.port === PORTS.tls ? "tls" : "starttls");
  const port = config.port ?? PORTS[security];

  return withDeadline(TIMEOUT_SECONDS, [signal], async (deadline) => {
    const { createTransport } = await import("nodemailer");
    let socket: Socket | undefined;
    let handedOver = false;
    try {
      socket = await connectWithin(reach, host, port, deadline);
      const transport = createTransport({
        connection: socket,
        host,
        port,
        secure: security === "tls",
        requireTLS: security === "starttls",
        ignoreTLS: security === "none",
        auth: user ? { user, pass } : undefined,
        // It logs the body's size once the whole of it has gone out, and tells so in no other way.
        transactionLog: true,
        logger: loggerOf((entry) => (handedOver ||= entry.tnx === "message")),
      });
      await transport.sendMail({
        from: { name: "Belfry", address: from },
        to: { name: "", address: to ?? config.to },
        subject: title ?? excerpt(plain.trim().split("\n", 1)[0] ?? "", 70),
        messageId: `<${id}${resends ? `.${resends}` : ""}@${from.split("@")[1]}>`,
        headers: { "Auto-Submitted": "auto-generated" },
        text: plain,
        html: markup,
      });
      return { kind: "sent" };
    } catch (failure) {
      const { responseCode, response = "" } = failure as { responseCode?: number; response?: string };
      if (!responseCode) {
        const cause = deadline.aborted ? messageOf(deadline.reason) : inWords(failure);
        return outcomeOfFailure("The mail server", new NoAnswer(handedOver, cause));
      }
      const error = `The mail server answered “${excerpt(response, 300)}”.`;
      return responseCode >= 500
        ? { kind: "permanent", error }
        : { kind: "temporary", error, retryAfterMs: null };
    } finally {
      socket?.destroy();
    }
  });
}

/** OpenSSL's words for the commonest mistake help nobody. */
function inWords(failure: unknown): unknown {
  const speaksNoTls = messageOf(failure).includes("wrong version number");
  return speaksNoTls ? "that port does not begin with TLS, so try STARTTLS" : failure;
}

function loggerOf(note: (entry: { tnx?: string }) => unknown): never {
  return { trace: note, debug: note, info: note, warn: note, error: note, fatal: note } as never;
}

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A number is the SMTP code that refuses the mail. */
type Trouble = number | "accept" | "accept-then-cut" | "accept-then-hang";

export interface MailServer {
  /** A channel's config that leads here. */
  config: Record<"host" | "security" | "user" | "password" | "from" | "to", string> & { port: number };
  mails: (Email & { recipients: string[] })[];
  troubleNext(...troubles: Trouble[]): void;
  troubleAlways(trouble: Trouble): void;
  close(): Promise<void>;
}

/** A real SMTP server that wants a password. It offers STARTTLS with a certificate that nobody trusts. */
export async function startMailServer(): Promise<MailServer> {
  const [user, password] = ["belfry", "the-mail-server-password"];
  const mails: MailServer["mails"] = [];
  const troubles: Trouble[] = [];
  let usual: Trouble = "accept";
  const refusal = (responseCode: number, text: string): Error =>
    Object.assign(new Error(text), { responseCode });

  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 1,
    onAuth: (given, _session, done) =>
      given.username === user && given.password === password
        ? done(null, { user })
        : done(refusal(535, "Authentication failed")),
    onData(stream, { envelope, remotePort }, done) {
      void buffer(stream).then(async (raw) => {
        const trouble = troubles.shift() ?? usual;
        if (typeof trouble === "number") return done(refusal(trouble, "Not taken"));
        mails.push({
          ...(await PostalMime.parse(raw)),
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        if (trouble === "accept") done();
        if (trouble === "accept-then-cut") cutters.get(remotePort)?.();
      });
    },
  });
  const cutters = new Map<number | undefined, () => void>();
  server.server.on("connection", (socket) => cutters.set(socket.remotePort, () => socket.destroy()));
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;

  return {
    config: {
      host: "127.0.0.1",
      port,
      security: "none",
      user,
      password,
      from: "belfry@example.com",
      to: "team@example.com",
    },
    mails,
    troubleNext: (...next) => void troubles.push(...next),
    troubleAlways: (trouble) => void (usual = trouble),
    close: () => new Promise((resolve) => server.close(() => resolve())),
  };
}

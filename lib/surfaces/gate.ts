import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";

/** Set on every request by the gate, whatever the client sent. */
export const CLIENT_ADDRESS = "x-belfry-client";

interface Site {
  host: string;
  publicUrl: string;
  development: boolean;
}

/** What every request passes before Next sees it. */
export function gate(site: Site, next: RequestListener): RequestListener {
  const names = ["localhost", site.host, hostname(), new URL(site.publicUrl).hostname].map((name) =>
    name.toLowerCase(),
  );
  return (request, response) => {
    // A monitor or an orchestrator asks for health under whatever name it has for the machine.
    if (request.url !== "/api/health" && !isOwnHost(request.headers.host, names)) {
      response.writeHead(421, { "content-type": "text/plain; charset=utf-8" });
      response.end("Belfry does not answer under this name. To use it, set BELFRY_URL to this address.\n");
      return;
    }
    request.headers[CLIENT_ADDRESS] = clientAddress(request);
    // Next reads the nonce from the request's policy, and puts it on its own scripts.
    const nonce = randomBytes(16).toString("base64");
    const policy = contentSecurityPolicy(nonce, site.development);
    request.headers["x-nonce"] = nonce;
    request.headers["content-security-policy"] = policy;
    response.setHeader("content-security-policy", policy);
    // Else nginx holds back a streamed answer until it has ended.
    response.setHeader("x-accel-buffering", "no");
    next(request, response);
  };
}

/** A site can point its own name at this server to get round the same-origin rule. It cannot with an address. */
function isOwnHost(header: string | undefined, names: string[]): boolean {
  const name = URL.parse(`http://${header ?? ""}`)?.hostname ?? "";
  return names.includes(name) || isIP(name.replace(/^\[|\]$/g, "")) !== 0;
}

/** Only a proxy on this machine is believed, and only for the hop that it added itself. */
function clientAddress({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? "";
  const forwarded = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return /^(::1$|(::ffff:)?127\.)/.test(peer) && isIP(forwarded) ? forwarded : peer;
}

function contentSecurityPolicy(nonce: string, development: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ""}`,
    // Menus and dialogs are placed with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

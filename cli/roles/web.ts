import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import path from "node:path";
import { listen, requireFreePort } from "@/cli/system/port";
import { stopRequested } from "@/cli/system/signals";
import { issueServerPass } from "@/lib/accounts/server-pass";
import { packageRoot } from "@/lib/base/package-root";
import type { Environment } from "@/lib/runtime/environment";
import { prepareInstance } from "@/lib/runtime/prepare";
import { localUrl, readVariables } from "@/lib/runtime/variables";
import { gate } from "@/lib/surfaces/gate";
import { advertiseWebServer } from "./web-address";
import type { Addresses } from "./announce";
import { reachInstance } from "./reach-instance";

const REQUEST_GRACE_MS = 5_000;
/** Longer than a proxy keeps an idle connection, so that it never reuses one that is being closed. */
const KEEP_ALIVE_MS = 125_000;

/** Resolves when a signal has stopped the server. */
export async function serveWeb(onReady: (addresses: Addresses) => void, development = false): Promise<void> {
  const { host, port } = readVariables();
  await requireFreePort(host, port);
  const environment = await reachInstance();
  const { setupUrl } = await prepareInstance(environment);

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, await loadNext(environment, development));
  await listen(server, host, port);
  const stop = stopRequested(() => server.closeAllConnections());
  const { home, publicUrl } = environment;
  const withdraw = advertiseWebServer(home, port, {
    url: localUrl(host, port),
    publicUrl,
    pass: issueServerPass(),
  });
  onReady({ publicUrl, setupUrl });

  await stop;
  withdraw();
  await close(server);
}

async function loadNext(
  { host, port, publicUrl }: Environment,
  development: boolean,
): Promise<RequestListener> {
  if (!development && !existsSync(path.join(packageRoot(), ".next", "BUILD_ID"))) {
    throw new Error("The pages have not been built. Run `npm run build`.");
  }
  Object.assign(process.env, {
    NODE_ENV: development ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Next would read .env files, and so could use another database or key than the worker does.
    __NEXT_PROCESSED_ENV: "true",
  });
  const { default: next } = await import("next");
  const app = next({ dir: packageRoot(), dev: development, hostname: host, port });
  await app.prepare();
  const handle = app.getRequestHandler();
  return gate({ host, publicUrl, development }, (request, response) => void handle(request, response));
}

function close(server: Server): Promise<unknown> {
  // A connection that falls idle after `close` would otherwise be kept alive.
  setInterval(() => server.closeIdleConnections(), 50).unref();
  return new Promise((resolve) => {
    server.close(resolve);
    setTimeout(resolve, REQUEST_GRACE_MS);
  });
}

import { findWebServer, type WebAddress } from "@/cli/roles/web-address";
import { readVariables } from "@/lib/runtime/variables";

export interface Target {
  url: string;
  token: string;
}

/** With a token, the instance at BELFRY_URL. With none, the one that runs here, as its owner. */
export function findTarget(): Target {
  const { home, publicUrl } = readVariables();
  const named = process.env.BELFRY_URL ? publicUrl : null;
  const token = process.env.BELFRY_TOKEN?.trim();
  if (token) return { url: named ?? findOwnServer(home)?.url ?? publicUrl, token };

  const server = findOwnServer(home);
  if (server && (named === null || isAddressOf(server, named)))
    return { url: server.url, token: server.pass };
  throw new Error(
    named
      ? `Set BELFRY_TOKEN to an API token for ${named}. You can make one there, under Settings → My account.`
      : `Belfry is not running for ${home}, or not as you. Start it, or set BELFRY_HOME. For another machine's, set BELFRY_URL and BELFRY_TOKEN.`,
  );
}

function findOwnServer(home: string): WebAddress | null {
  try {
    return findWebServer(home);
  } catch {
    // The data folder is another user's.
    return null;
  }
}

function isAddressOf({ url, publicUrl }: WebAddress, named: string): boolean {
  return named === publicUrl || named.replace("//localhost", "//127.0.0.1") === url;
}

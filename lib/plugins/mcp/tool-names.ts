import { createHash } from "node:crypto";

// OpenAI's limit, which is the lowest among providers.
const LONGEST = 64;
const HASH_CHARS = 8;

/**
 * Names that every provider accepts, by the server's own. A server's name starts with a letter and has no
 * underscore, so no two servers share a prefix. The order of the list makes no difference.
 */
export function safeToolNames(server: string, remoteNames: string[]): Map<string, string> {
  const plainOf = (remote: string): string => `${server}__${remote.replace(/[^\w-]/gu, "_")}`;
  const hashedOf = (remote: string): string => {
    const hash = createHash("sha256").update(remote).digest("hex").slice(0, HASH_CHARS);
    return `${plainOf(remote).slice(0, LONGEST - HASH_CHARS - 1)}_${hash}`;
  };
  const tools = [...new Set(remoteNames)].map((remote) => ({
    remote,
    plain: plainOf(remote),
    hashed: hashedOf(remote),
  }));
  return new Map(
    tools.map(({ remote, plain, hashed }) => {
      const wasAltered = plain !== `${server}__${remote}`;
      const collides = tools.some(
        (other) =>
          other.remote !== remote && (other.hashed === plain || (wasAltered && other.plain === plain)),
      );
      return [remote, collides || plain.length > LONGEST ? hashed : plain];
    }),
  );
}

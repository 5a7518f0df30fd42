import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { parseAddress } from "@/lib/web/address";
import { BRAVE_URL, SEARCH_KINDS, type SearchService } from "@/lib/web/definitions";
import { atMost, clearable } from "../fields";

export const searchInput = z.strictObject({
  kind: clearable(z.enum(SEARCH_KINDS)).describe("None turns search off."),
  url: clearable(atMost("An address", LIMITS.addressChars)).describe(
    "Of SearXNG. For Brave, only that of a proxy.",
  ),
  apiKey: clearable(
    z
      .string()
      .trim()
      .regex(/^[!-~]{1,500}$/, "This is not an API key."),
  ).describe("For Brave. None keeps the stored key, while the address stays the same."),
});

export function serviceAfter(
  stored: SearchService | null,
  { kind, url: typed, apiKey }: z.infer<typeof searchInput>,
): SearchService | null {
  if (!kind) return null;
  if (kind === "searxng" && !typed) throw invalid("url", "Give the address of your SearXNG.");
  const { origin, pathname, username, password } = parseAddress(typed ?? BRAVE_URL, "url");
  if (username || password)
    throw invalid("url", "This address is stored and shown, so it cannot hold a password.");
  // People paste the address of a search that they have just made.
  const url = origin + pathname.replace(/(\/res\/v1(\/web)?)?(\/search)?\/*$/, "");
  if (kind === "searxng") return { kind, url, apiKey: null };

  const key = apiKey ?? (stored?.url === url ? stored.apiKey : null);
  if (key) return { kind, url, apiKey: key };
  throw invalid(
    "apiKey",
    stored?.apiKey
      ? "Enter the API key again: a stored key is never sent to a new address."
      : "Enter the API key.",
  );
}

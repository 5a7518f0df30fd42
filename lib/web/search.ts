import { z } from "zod";
import { excerpt } from "@/lib/base/text";
import { statusInWords } from "@/lib/network/status";
import { resolveLink } from "./address";
import type { SearchService } from "./definitions";
import { download } from "./download";
import { WebFailure } from "./failure";

const TEXT_CHARS = 500;

export const PERIODS = ["day", "month", "year"] as const;

export interface Search {
  query: string;
  count: number;
  period?: (typeof PERIODS)[number];
}

export interface Hit {
  title: string;
  url: string;
  snippet: string;
}

const text = z.string().catch("");

const SERVICES = {
  searxng: {
    title: "SearXNG",
    path: "search",
    parameters: ({ query, period }: Search) => ({
      q: query,
      format: "json",
      ...(period && { time_range: period }),
    }),
    hits: z
      .object({ results: z.array(z.object({ title: text, url: text, content: text })) })
      .transform(({ results }) => results.map(({ content, ...hit }) => ({ ...hit, snippet: content }))),
    advice: { 403: "Add json to search.formats in its settings.yml.", 429: "Its limiter blocks Belfry." },
  },
  brave: {
    title: "Brave Search",
    path: "res/v1/web/search",
    parameters: ({ query, count, period }: Search) => ({
      q: query,
      count: String(count),
      text_decorations: "false",
      ...(period && { freshness: `p${period[0]}` }),
    }),
    // With no results there is no `web`.
    hits: z
      .object({
        type: z.literal("search"),
        web: z
          .object({ results: z.array(z.object({ title: text, url: text, description: text })) })
          .optional(),
      })
      .transform(({ web }) =>
        (web?.results ?? []).map(({ description, ...hit }) => ({ ...hit, snippet: description })),
      ),
    advice: { 401: "Check the API key.", 422: "Check the API key.", 429: "The plan's limit is reached." },
  },
};

/** An admin chose the service, so it may be on the private network. */
export async function searchWeb(
  { kind, url: base, apiKey }: SearchService,
  search: Search,
  signal: AbortSignal,
): Promise<Hit[]> {
  const { title, path, parameters, hits, advice } = SERVICES[kind];
  const url = new URL(`${base}/${path}?${new URLSearchParams(parameters(search)).toString()}`);
  const headers = { accept: "application/json", ...(apiKey && { "x-subscription-token": apiKey }) };
  // As with a secret, it is kept to its host: a redirect must not steer a request that may go anywhere.
  const { status, bytes } = await download(
    { url, headers, carriesSecret: true },
    { reach: { private: true }, signal },
  );
  if (status >= 300) {
    const hint = (advice as Partial<Record<number, string>>)[status] ?? "";
    throw new WebFailure("unreachable", `${title} answered ${statusInWords(status)}. ${hint}`.trim());
  }
  const found = hits.safeParse(await new Response(Buffer.from(bytes)).json().catch(() => null));
  if (!found.success) throw new WebFailure("unreadable", `What answers at ${url.host} is not ${title}.`);
  return found.data
    .filter((hit) => resolveLink(hit.url, base))
    .slice(0, search.count)
    .map((hit) => ({ title: lineOf(hit.title), url: hit.url, snippet: lineOf(hit.snippet) }));
}

function lineOf(written: string): string {
  return excerpt(written.replace(/\s+/g, " ").trim(), TEXT_CHARS);
}

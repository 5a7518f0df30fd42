export const SEARCH_KINDS = ["searxng", "brave"] as const;

export const BRAVE_URL = "https://api.search.brave.com";

export interface SearchService {
  kind: (typeof SEARCH_KINDS)[number];
  url: string;
  apiKey: string | null;
}

import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import { isWebFailure } from "@/lib/web/failure";
import { searchWeb } from "@/lib/web/search";
import { operation } from "../operation";
import { searchInput, serviceAfter } from "./input";

const SEARCH = { query: "weather", count: 3 };

export const testWebSearch = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/settings/web-search/test",
  summary: "Make one search with these settings, and save nothing",
})
  .input(searchInput)
  .output(z.object({ ok: z.boolean(), message: z.string() }))
  .handler(async ({ context: { store, configuration }, input, signal = new AbortController().signal }) => {
    const { webSearch, mask } = await configuration.current(store.sql);
    const service = serviceAfter(webSearch, input);
    if (!service) throw invalid("kind", "Choose a service to test.");
    try {
      const { length } = await searchWeb(service, SEARCH, signal);
      return { ok: length > 0, message: `A search for “${SEARCH.query}” gave ${counted(length, "result")}.` };
    } catch (error) {
      if (isWebFailure(error)) return { ok: false, message: mask(error.message) };
      throw error;
    }
  });

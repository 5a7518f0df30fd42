import { operation } from "../operation";
import { searchInput, serviceAfter } from "./input";
import { searchView, viewSearch } from "./view";

export const setWebSearch = operation("admin", {
  method: "PUT",
  changes: "settings",
  path: "/settings/web-search",
  summary: "Choose the service behind the WebSearch tool, or none",
})
  .input(searchInput)
  .output(searchView)
  .handler(async ({ context: { store, configuration, vault }, input }) => {
    const stored = (await configuration.current(store.sql)).webSearch;
    const service = serviceAfter(stored, input);
    if (service) {
      const { apiKey, ...place } = service;
      const row = { ...place, sealedKey: apiKey && vault.seal(apiKey) };
      // Sealing it again would show in the audit log as a new key.
      const update = apiKey === stored?.apiKey ? place : row;
      await store.prisma.WebSearch.upsert({ create: row, update });
    } else await store.prisma.WebSearch.where({ id: true }).deleteAndCount();
    return viewSearch(await configuration.current(store.sql));
  });

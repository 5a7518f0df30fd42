import { operation } from "../operation";
import { searchView, viewSearch } from "./view";

export const getWebSearch = operation("admin", {
  method: "GET",
  path: "/settings/web-search",
  summary: "The service behind the WebSearch tool",
})
  .output(searchView)
  .handler(async ({ context: { store, configuration } }) =>
    viewSearch(await configuration.current(store.sql)),
  );

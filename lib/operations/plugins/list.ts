import { operation } from "../operation";
import { pageOf } from "../paging";
import { allPlugins, pluginView } from "./view";

export const listPlugins = operation("admin", {
  method: "GET",
  path: "/plugins",
  summary: "List plugins, installed and available",
})
  .output(pageOf(pluginView))
  .handler(async ({ context: { store } }) => ({ items: await allPlugins(store), nextCursor: null }));

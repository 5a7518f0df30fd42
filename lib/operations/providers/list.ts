import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { providerView, viewProvider } from "./view";

export const listProviders = operation("admin", {
  method: "GET",
  path: "/providers",
  summary: "List model providers",
})
  .input(z.object(pageInput))
  .output(pageOf(providerView))
  .handler(async ({ context: { store }, input }) => {
    const providers = await newestFirst(store.prisma.Provider, input);
    return toPage(providers.map(viewProvider), input.limit);
  });

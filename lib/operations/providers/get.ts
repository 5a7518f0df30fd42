import { notFound } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";
import { providerView, viewProvider } from "./view";

export const getProvider = operation("admin", {
  method: "GET",
  path: "/providers/{id}",
  summary: "Show a model provider",
})
  .input(byId)
  .output(providerView)
  .handler(async ({ context: { store }, input }) => {
    const provider = await store.prisma.Provider.first({ id: input.id });
    if (!provider) throw notFound("provider");
    return viewProvider(provider);
  });

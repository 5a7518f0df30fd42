import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";

export const tokenView = z.object({
  id: z.string(),
  name: z.string(),
  prefix: z.string(),
  createdAt: z.date(),
  lastUsedAt: z.date().nullable(),
});

export const listTokens = operation("account", {
  method: "GET",
  path: "/tokens",
  summary: "List one's API tokens",
})
  .input(z.object(pageInput))
  .output(pageOf(tokenView))
  .handler(async ({ context: { store, actor }, input }) =>
    toPage(await newestFirst(store.prisma.Token.where({ userId: actor.id }), input), input.limit),
  );

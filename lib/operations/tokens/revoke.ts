import { notFound } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";

export const revokeToken = operation("account", {
  method: "DELETE",
  changes: "token",
  path: "/tokens/{id}",
  summary: "Revoke an API token",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context: { store, actor }, input }) => {
    const count = await store.prisma.Token.where({ id: input.id, userId: actor.id }).deleteAndCount();
    if (count === 0) throw notFound("token");
  });

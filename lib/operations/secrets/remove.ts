import { byId } from "../fields";
import { operation } from "../operation";
import { demandControlOfSecret, viewSecret } from "./view";

export const removeSecret = operation("account", {
  method: "DELETE",
  changes: "secret",
  path: "/secrets/{id}",
  summary: "Remove a secret, and everyone's bindings of it",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input: { id } }) => {
    demandControlOfSecret(await viewSecret(context, id));
    await context.store.prisma.Secret.where({ id }).deleteAll().firstOrThrow();
  });

import { byId } from "../fields";
import { operation } from "../operation";
import { secretView, viewSecret } from "./view";

export const resumeSecret = operation("account", {
  method: "POST",
  changes: "secret",
  path: "/secrets/{id}/resume",
  summary: "Lift the hold that a change to a shared agent or skill put on the caller's bindings",
})
  .input(byId)
  .output(secretView)
  .handler(async ({ context, input: { id } }) => {
    const own = { secretId: id, userId: context.actor.id };
    await context.store.prisma.SecretBinding.where(own).updateAndCount({ held: false });
    return viewSecret(context, id);
  });

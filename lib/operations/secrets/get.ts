import { byId } from "../fields";
import { operation } from "../operation";
import { secretView, viewSecret } from "./view";

export const getSecret = operation("account", {
  method: "GET",
  path: "/secrets/{id}",
  summary: "A secret, without its value",
})
  .input(byId)
  .output(secretView)
  .handler(({ context, input }) => viewSecret(context, input.id));

import { z } from "zod";
import { issueLinkCode } from "@/lib/bots/link-code";
import { operation } from "../operation";

export const createLinkCode = operation("account", {
  method: "POST",
  changes: "self",
  path: "/me/link-code",
  summary: "Make a one-time code that links the direct chat with a bot that it is sent in",
  successStatus: 201,
})
  .output(z.object({ code: z.string(), expiresAt: z.date() }))
  .handler(({ context: { store, actor } }) => issueLinkCode(store.sql, actor.id));

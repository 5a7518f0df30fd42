import { z } from "zod";
import { undeliveredOn } from "@/lib/delivery/backlog.sql";
import { DELIVERY_STATUSES } from "@/lib/delivery/definitions";
import { ownersAnsweredBy } from "@/lib/policy/actor";
import { id } from "../fields";
import { operation } from "../operation";
import { pageInput, pageOf, positionOf, toPage } from "../paging";
import { visibleChannel } from "./view";

export const listUndelivered = operation("account", {
  method: "GET",
  path: "/channels/{id}/undelivered",
  summary: "List one's messages that wait on a channel or are parked",
})
  .input(z.object({ id, ...pageInput }))
  .output(
    pageOf(
      z.object({
        id: z.string(),
        runId: z.string().nullable().describe("Null for an alert, a reply in chat, or what a tool sent."),
        label: z.string().describe("Its title, or its first words."),
        status: z.enum(DELIVERY_STATUSES),
        parts: z.number().nullable(),
        partsSent: z.number(),
        error: z.string().nullable(),
        nextAttemptAt: z.date().nullable(),
      }),
    ),
  )
  .handler(async ({ context: { store, actor, configuration }, input: { id, cursor, limit } }) => {
    visibleChannel(await configuration.current(store.sql), actor, id);
    return toPage(
      await undeliveredOn(store.sql, id, ownersAnsweredBy(actor), {
        cursor: positionOf(cursor)?.id,
        limit: limit + 1,
      }),
      limit,
    );
  });

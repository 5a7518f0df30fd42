import { z } from "zod";
import { ALERT_KINDS } from "@/lib/alerts/definitions";
import { ownersAnsweredBy } from "@/lib/policy/actor";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";

const alertView = z.object({
  id: z.string(),
  kind: z.enum(ALERT_KINDS),
  title: z.string(),
  body: z.string(),
  subjectId: z.string().describe("What it is about, such as a job, a channel, a bot or a provider."),
  runId: z.string().nullable(),
  count: z.number().describe("How often the trouble came in this streak."),
  open: z.boolean().describe("Whether the streak still lasts."),
  createdAt: z.date(),
  readAt: z.date().nullable(),
});

export const listAlerts = operation("account", {
  method: "GET",
  path: "/alerts",
  summary: "List one's own alerts",
})
  .input(z.object(pageInput))
  .output(pageOf(alertView))
  .handler(async ({ context: { store, actor }, input }) => {
    const own = store.prisma.Alert.where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)));
    return toPage(await newestFirst(own, input), input.limit);
  });

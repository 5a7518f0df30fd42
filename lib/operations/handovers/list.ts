import { z } from "zod";
import { actionOf } from "@/lib/jobs/action";
import { watchOf } from "@/lib/jobs/check";
import { jobView } from "../jobs/view";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { personView } from "../users/person";
import { keptChannel } from "./kept-channel";

const handoverView = z.object({
  id: z.string().describe("The job's."),
  incoming: z.boolean(),
  from: personView,
  to: personView,
  job: jobView.pick({
    name: true,
    schedule: true,
    timezone: true,
    hours: true,
    enabled: true,
    prompt: true,
    message: true,
    skill: true,
    params: true,
    slash: true,
    check: true,
    watch: true,
    projectId: true,
    model: true,
    agent: true,
    mode: true,
    retry: true,
    timeoutSeconds: true,
    revision: true,
  }),
  channelName: z
    .string()
    .nullable()
    .describe("Of an incoming job: where its results go once it is accepted."),
  createdAt: z.date(),
});

export const listHandovers = operation("schedule", {
  method: "GET",
  path: "/handovers",
  summary: "The jobs that the caller has offered, or has been offered",
})
  .input(z.object(pageInput))
  .output(pageOf(handoverView))
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const involved = store.prisma.Job.where(({ handover }) =>
      handover.some(({ fromId, toId }, { fns }) => fns.or(fromId.eq(actor.id), toId.eq(actor.id))),
    );
    const jobs = await newestFirst(involved.include("handover"), input);
    const current = await configuration.current(store.sql);
    const ids = jobs.flatMap(({ handover }) => (handover ? [handover.fromId, handover.toId] : []));
    const people = await store.prisma.User.where(({ id }) => id.in(ids)).all();
    const offers = jobs.flatMap(({ handover, ...job }) => {
      if (!handover) return [];
      const { fromId, toId, createdAt } = handover;
      const [from, to] = [fromId, toId].map((id) => people.find((person) => person.id === id));
      if (!from || !to) return [];
      const incoming = toId === actor.id;
      const channelName = (incoming && keptChannel(current, actor, job)?.name) || null;
      return {
        id: job.id,
        job: { ...job, ...actionOf(job), watch: watchOf(job) },
        incoming,
        from,
        to,
        channelName,
        createdAt,
      };
    });
    return toPage(offers, input.limit);
  });

import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { secretsFor, workOfJob } from "@/lib/tools/secrets";
import { byId } from "../fields";
import { operation } from "../operation";
import { pageOf } from "../paging";

export const listJobSecrets = operation("schedule", {
  method: "GET",
  path: "/jobs/{id}/secrets",
  summary: "The names of the secrets that a run of this job would get now",
})
  .input(byId)
  .output(pageOf(z.object({ name: z.string() })))
  .handler(async ({ context: { store, configuration, actor }, input: { id } }) => {
    const job = await store.prisma.Job.where(({ ownerId }) => ownerId.in(ownersVisibleTo(actor))).first({
      id,
    });
    if (!job) throw notFound("job");
    const secrets = secretsFor(workOfJob(job), await configuration.current(store.sql));
    return { items: secrets.map(({ name }) => ({ name })), nextCursor: null };
  });

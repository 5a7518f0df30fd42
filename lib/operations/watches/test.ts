import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { invalid } from "@/lib/base/problem";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { findJob } from "@/lib/jobs/find";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { demandControlOfJob } from "@/lib/policy/rights";
import { look } from "@/lib/watches/look";
import { parseWatch, type WatchInput } from "@/lib/watches/parse";
import { storedPassword } from "@/lib/watches/password";
import { id } from "../fields";
import { operation, type OperationContext } from "../operation";
import { watchInput } from "./input";

const RATE: Rate = { what: "Testing a watch", most: 20, seconds: 60 };

const sighting = z.object({
  ok: z.boolean(),
  message: z.string().describe("What is there, or why it cannot be seen."),
  sample: z.string().describe("Some of it, in Markdown."),
});

export const testWatch = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/watches/test",
  summary: "Show what a watch would see now",
})
  .input(z.strictObject({ watch: watchInput }))
  .output(sighting)
  .handler(async ({ context, input, signal }) => {
    const user = await context.store.prisma.User.firstOrThrow({ id: context.actor.id });
    return tryOut(context, { id: newId(), ownerId: user.id, timezone: user.timezone }, input.watch, signal);
  });

export const testWatchOfJob = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/jobs/{id}/watch/test",
  summary: "Show what a watch would see now, with the job's stored mail password; its cursor stays",
})
  .input(z.strictObject({ id, watch: watchInput }))
  .output(sighting)
  .handler(async ({ context, input, signal }) => {
    const job = await findJob(context.store, input.id, ownersVisibleTo(context.actor));
    demandControlOfJob(context.actor, job);
    return tryOut(context, job, input.watch, signal);
  });

async function tryOut(
  { store, actor, configuration: source }: OperationContext,
  { id, ownerId, timezone }: { id: string; ownerId: string; timezone: string | null },
  input: WatchInput,
  signal: AbortSignal = new AbortController().signal,
): Promise<z.infer<typeof sighting>> {
  const { watch, password: given } = parseWatch(input);
  const job = { id, ownerId, timezone, watch };
  const configuration = (await source.current(store.sql)).seenBy(ownerId);
  const password = given ?? storedPassword(job, configuration);
  if (watch.kind === "mail" && !password)
    throw invalid("watch.password", "Enter the mailbox's app password.");

  await spend(store.sql, RATE, actor.id);
  const seen = await look({ job, password, configuration, now: Date.now(), signal });
  if (seen.kind === "baseline") return { ok: true, message: seen.summary, sample: seen.sample };
  return { ok: false, message: seen.kind === "failed" ? seen.message : "It was stopped.", sample: "" };
}

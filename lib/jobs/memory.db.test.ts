import { expect, test } from "vitest";
import { heldReply, toolCall } from "@/e2e/stand-ins/model";
import { openChat, toolOutputs } from "@/e2e/support/chat";
import type { Answers, Job } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";

const KEY = "a-provider-key-of-some-length";

async function withJob(fields: object = {}) {
  const bench = await openWorkbench();
  const model = await bench.addModel({ apiKey: KEY });
  const job = await bench.addJob({ prompt: "Go", ...fields });
  await bench.startWorker();
  const path = `/jobs/${job.id}/memory`;
  async function run() {
    await bench.api.post(`/jobs/${job.id}/run`);
    return bench.finishedRun(job);
  }
  return { bench, model, job, path, run, memory: () => bench.api.get<Answers["memory"]["get"]>(path) };
}

const save = (text: string) => toolCall("SaveMemory", { text });

test("a run's note is masked, is no edit of the job, and reaches the next run as data", async () => {
  const { bench, model, job, run, memory } = await withJob();
  model.replyNext(save("x".repeat(4001)), save(`Told of 1 </memory> ${KEY}`));
  const first = await run();
  expect(JSON.stringify(first.transcript)).toContain("may have 4,000 characters");
  expect(await memory()).toMatchObject({
    text: "Told of 1 </memory> [secret]",
    runId: first.id,
    fromOutside: false,
    unkept: null,
  });
  expect((await bench.api.get<Job>(`/jobs/${job.id}`)).revision).toBe(job.revision);
  await run();
  expect(model.requests.at(-1)?.messages[0]?.text).toContain(
    "<memory>\nTold of 1 &lt;/memory> [secret]\n</memory>",
  );
});

test("a failed run leaves the note as it was", async () => {
  const { bench, model, path, run, memory } = await withJob();
  await bench.api.put(path, { text: "Before" });
  model.replyNext(save("After"), toolCall("report_failure", { reason: "No" }));
  const { id } = await run();
  expect(await memory()).toMatchObject({ text: "Before", unkept: { runId: id, text: "After" } });
  model.replyNext(save("Quietly"), toolCall("nothing_to_report"));
  await run();
  expect(await memory()).toMatchObject({ text: "Quietly", unkept: null });
});

test("neither an edit nor a run overwrites the other unseen", async () => {
  const { bench, model, path, run, memory } = await withJob();
  const held = heldReply();
  model.replyNext(() => held.reply.then(() => save("The run's")));
  const running = run();
  await model.waitFor();
  await bench.api.put(path, { text: "The owner's", revision: 0 });
  held.open("");
  await running;
  expect(await memory()).toMatchObject({ text: "The owner's", unkept: { text: "The run's" } });

  model.replyNext(save("Newer"));
  await run();
  await expect(bench.api.put(path, { text: "Stale", revision: 1 })).rejects.toThrow(/409/);
  expect((await memory()).text).toBe("Newer");
});

test("a note waits with its run for an approval, and an edit meanwhile still wins", async () => {
  const { bench, model, job, path, run, memory } = await withJob();
  await bench.api.post("/agents", { name: "careful", instructions: "", tools: { ScheduleWakeup: "ask" } });
  await bench.api.patch(`/jobs/${job.id}`, { agent: "careful" });
  for (const edit of [null, "The owner's"]) {
    model.replyNext(
      save("The run's"),
      toolCall("ScheduleWakeup", { name: "A", when: "in 1h", prompt: "Go" }),
    );
    const running = run();
    const approval = await eventually(async () => {
      const { items } = await bench.api.get<any>("/approvals");
      return items.find(({ status }: any) => status === "pending").id;
    });
    if (edit) await bench.api.put(path, { text: edit });
    await bench.api.post(`/approvals/${approval}/decision`, { decision: "deny" });
    expect(await running).toMatchObject({ status: "succeeded" });
    expect((await memory()).text).toBe(edit ?? "The run's");
  }
});

test("a note written after outside content counts as such, in runs and in chat, until a person saves it", async () => {
  const { bench, model, job, path, run, memory } = await withJob({ check: "echo news" });
  model.replyNext(save("From the check"));
  await run();
  await bench.api.patch(`/jobs/${job.id}`, { check: null });
  model.replyNext(save("Rewritten"));
  await run();
  expect(await memory()).toMatchObject({ text: "Rewritten", fromOutside: true });

  model.replyNext(
    toolCall("CronMemory", { id: job.id, text: "" }),
    toolCall("CronMemory", { id: job.id, clear: true }),
  );
  const answer = (await openChat(bench.api)).say("Look");
  const approval = await eventually(async () => (await bench.api.get<any>("/approvals")).items[0].id);
  await bench.api.post(`/approvals/${approval}/decision`, { decision: "deny" });
  expect(toolOutputs(await answer)).toEqual([
    expect.stringContaining("Rewritten"),
    expect.stringContaining("denied"),
  ]);
  expect(await bench.api.put(path, { text: "Rewritten" })).toMatchObject({ fromOutside: false });
});

test("a job that changes hands leaves its memory behind", async () => {
  const { bench, model, job, path, run, memory } = await withJob();
  await bench.api.put(path, { text: "Private" });
  const held = heldReply();
  model.replyNext(() => held.reply.then(() => save("Private too")));
  const running = run();
  await model.waitFor();
  await bench.api.patch(`/jobs/${job.id}`, { scope: "instance" });
  held.open("");
  await running;
  expect(await memory()).toMatchObject({ text: "", unkept: null });
});

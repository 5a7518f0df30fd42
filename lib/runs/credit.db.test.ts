import { expect, test } from "vitest";
import { modelError } from "@/e2e/stand-ins/model";
import type { Job } from "@/e2e/support/records";
import { eventually, openWorkbench } from "@/e2e/support/workbench";

/** A provider that has refused one job, and a dozen more that have yet to ask it. */
async function outOfCredit() {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  model.replyAlways(modelError(429, "You exceeded your current quota", "insufficient_quota"));
  const first = await bench.addJob({ prompt: "Go" });
  const jobs = await Promise.all(Array.from({ length: 12 }, () => bench.addJob({ prompt: "Go" })));
  await bench.startWorker();
  await bench.makeDue([first]);
  expect(await bench.finishedRun(first)).toMatchObject({ status: "failed", reason: "model" });
  const probeAt = async () => (await bench.api.get<any>(`/providers/${model.id}`)).probeAt;
  const probeNow = () => bench.sql(`update providers set "probeAt" = now(); notify belfry_chores`);
  return { bench, model, first, jobs, probeAt, probeNow };
}

test("jobs are held while their provider lacks credit, with one alert each owner, until a probe is answered", async () => {
  const { bench, model, jobs, probeAt, probeNow } = await outOfCredit();
  const member = await bench.addAccount("member", "member");
  const theirs = await bench.addJob({ prompt: "Go" }, member);
  const checked = await bench.addJob({ prompt: "Go", check: "echo news" });
  await bench.makeDue([...jobs, checked, theirs]);
  for (const job of [...jobs, checked]) {
    const run = await bench.finishedRun(job);
    expect(run).toMatchObject({ status: "skipped", reason: "no-credit", checkOutput: null });
  }
  await bench.finishedRun(theirs, member);
  expect(model.requests).toHaveLength(1);
  expect((await bench.api.get<Job>(`/jobs/${checked.id}`)).warnings.join()).toContain("lack of credit");
  expect(await bench.api.get("/alerts")).toMatchObject({
    items: [{ subjectId: model.id, count: 14, open: true }],
  });

  await probeNow();
  await model.waitFor(({ prompt }) => prompt.includes("single word"));
  expect(await probeAt()).not.toBeNull();

  model.replyAlways("Done");
  await probeNow();
  await eventually(async () =>
    expect(await member.get("/alerts")).toMatchObject({ items: [{ kind: "recovered" }, { open: false }] }),
  );
  await bench.makeDue([theirs]);
  await eventually(async () => expect((await bench.runsOf(theirs, member))[0]?.status).toBe("succeeded"));
});

test("Run now asks a held provider, and its success releases the rest", async () => {
  const { bench, model, first, probeAt } = await outOfCredit();
  model.replyAlways("Done");
  await bench.api.post(`/jobs/${first.id}/run`);
  expect(await bench.finishedRun(first)).toMatchObject({ status: "succeeded" });
  expect(await probeAt()).toBeNull();
  expect(await bench.api.get("/alerts")).toMatchObject({ items: [{ kind: "recovered" }, { open: false }] });
});

test("editing a held provider releases its jobs", async () => {
  const { bench, model, probeAt } = await outOfCredit();
  expect(await probeAt()).not.toBeNull();
  await bench.api.patch(`/providers/${model.id}`, { apiKey: "another-key-with-credit" });
  expect(await probeAt()).toBeNull();
});

test("a job with fallbacks passes over a held provider, and goes on down its list", async () => {
  const { bench, model } = await outOfCredit();
  const spare = await bench.addModel({ name: "spare", models: ["small", "large"] });
  spare.replyNext(modelError(503, "Busy"), "Done");
  await bench.api.post("/agents", { name: "sturdy", fallbackModels: ["spare/small", "spare/large"] });
  const job = await bench.addJob({ prompt: "Go", model: "local/small", agent: "sturdy" });
  await bench.makeDue([job]);
  expect(await bench.finishedRun(job)).toMatchObject({ output: "Done", model: "spare/large" });
  expect(model.requests).toHaveLength(1);
  expect((await bench.api.get<Job>(`/jobs/${job.id}`)).warnings).toEqual([]);
});

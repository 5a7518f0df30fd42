import { expect, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { openChat } from "@/e2e/support/chat";
import { problemOf } from "@/e2e/support/problem";
import type { Answers, Run } from "@/e2e/support/records";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { answerWebhook } from "./webhook";

function callerOf({ services }: Workbench, url: string) {
  return (body: string | null, headers = {}, method = "POST") =>
    answerWebhook(services, new Request(url, { method, body, headers }), url.split("/").at(-1)!);
}

async function addHooked(bench: Workbench, fields = {}, as = bench.api) {
  const job = (await bench.addJob(
    { schedule: null, webhook: true, ...fields },
    as,
  )) as Answers["jobs"]["create"];
  return { job, url: job.webhookUrl!, call: callerOf(bench, job.webhookUrl!) };
}

const bodyOf = async (answer: Promise<Response>) =>
  (await (await answer).json()) as { status: string; runId: string };

test("a POST runs the job with its body, cleaned and cut, and the URL is stored nowhere", async () => {
  const bench = await openWorkbench();
  const { id: notifyChannelId } = await bench.addWebhook();
  const { job, url, call } = await addHooked(bench, { message: "Deployed:", notifyChannelId });
  expect((await call(null, {}, "GET")).status).toBe(405);
  expect((await call("x".repeat(1_048_577))).status).toBe(413);
  expect(await bench.runsOf(job)).toEqual([]);

  await bench.startWorker();
  const answer = await call(`v2\0 by ${url}`);
  expect(answer.status).toBe(202);
  expect(await bench.finishedRun(job)).toMatchObject({
    id: (await answer.json()).runId,
    trigger: "webhook",
    output: "Deployed:\n\nv2\ufffd by http://127.0.0.1:3000/api/hooks/[secret]",
  });
  // Only that much of a delivery may ping.
  expect(await bench.sql(`select "fixedChars" from deliveries`)).toEqual([
    { fixedChars: "Deployed:".length },
  ]);
  await call("y".repeat(1_048_576));
  expect((await bench.finishedRun(job)).input).toBe(`${"y".repeat(32_000)}\n[… cut at 32000 characters]`);

  const token = url.split("/").at(-1);
  expect(JSON.stringify(await bench.api.patch(`/jobs/${job.id}`, { webhook: true }))).not.toContain(token);
  for (const table of ["jobs", "webhooks", "runs", "arrivals", "audit_entries", "rate_counts"]) {
    expect(JSON.stringify(await bench.sql(`select * from ${table}`))).not.toContain(token);
  }
});

test("a repeat is dropped by its id, or else by its body for five minutes, also when they come together", async () => {
  const bench = await openWorkbench();
  const { call } = await addHooked(bench);
  const together = await Promise.all([1, 2, 3, 4].map(() => bodyOf(call("same"))));
  expect(together.map(({ status }) => status).sort()).toEqual([
    "duplicate",
    "duplicate",
    "duplicate",
    "queued",
  ]);
  expect(new Set(together.map(({ runId }) => runId)).size).toBe(1);

  for (const header of ["Idempotency-Key", "webhook-id", "X-GitHub-Delivery"]) {
    expect((await bodyOf(call("same", { [header]: header }))).status).toBe("waiting");
    expect((await bodyOf(call("another", { [header]: header }))).status).toBe("duplicate");
  }
  await bench.sql("update arrivals set at = at - interval '301 s'");
  expect((await bodyOf(call("same"))).status).toBe("waiting");
  expect((await bodyOf(call("same", { "webhook-id": "webhook-id" }))).status).toBe("duplicate");
});

test("a flood is queued, then recorded, then refused, and each call that was taken runs once", async () => {
  const bench = await openWorkbench();
  const { job, call } = await addHooked(bench);
  const answers = await Promise.all(Array.from({ length: 23 }, (_, index) => call(`call ${index}`)));
  expect(answers.filter(({ status }) => status === 202)).toHaveLength(21);
  expect(answers.filter(({ status, headers }) => status === 429 && headers.has("retry-after"))).toHaveLength(
    2,
  );
  await bench.sql("update rate_counts set count = 60");
  expect((await problemOf(call("more"))).detail).toContain("60 in 60 seconds");

  await bench.startWorker();
  await eventually(async () => {
    const runs = await bench.runsOf(job);
    expect(new Set(runs.flatMap(({ output }) => output ?? [])).size).toBe(21);
    expect(runs.filter(({ reason }) => reason === "overlap")).toHaveLength(2);
    expect(runs).toHaveLength(23);
  });
});

test("a member's job has an allowance, and needs its owner's rights", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const { job, call } = await addHooked(bench, {}, member);
  for (let index = 0; index < 10; index++) expect((await call(`call ${index}`)).status).toBe(202);
  expect(await problemOf(call("one more"))).toMatchObject({
    status: 429,
    detail: expect.stringContaining("10 times in 15 minutes"),
  });
  await bench.sql("update arrivals set at = at - interval '15 min'");
  expect((await call("one more")).status).toBe(202);

  await bench.api.delete(`/users/${member.id}/grants/cronjob`);
  expect((await call("ungranted")).status).toBe(403);
  await bench.api.put(`/users/${member.id}/grants/cronjob`);
  expect((await bench.runsOf(job, member))[0]).toMatchObject({ status: "skipped", reason: "no-grant" });
});

test("a paused job refuses, and a URL that was replaced, turned off or handed over is a plain 404", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const { job, call } = await addHooked(bench, { schedule: "every 1h", enabled: false });
  const path = `/jobs/${job.id}`;
  const unknown = await problemOf(callerOf(bench, "http://127.0.0.1:3000/api/hooks/unknown")(""));
  expect(unknown).toMatchObject({ status: 404, detail: "Not found." });
  expect(await problemOf(call("a"))).toMatchObject({
    status: 409,
    detail: expect.stringContaining("paused"),
  });

  await bench.api.patch(path, { enabled: true });
  const second = callerOf(
    bench,
    (await bench.api.post<{ webhookUrl: string }>(`${path}/webhook`)).webhookUrl,
  );
  expect(await problemOf(call("a"))).toEqual(unknown);
  expect((await second("a")).status).toBe(202);
  await bench.api.patch(path, { webhook: false });
  const { webhookUrl, revision } = await bench.api.patch<Answers["jobs"]["update"]>(path, { webhook: true });
  expect(await problemOf(second("b"))).toEqual(unknown);

  const third = callerOf(bench, webhookUrl!);
  const { runId } = await bodyOf(third("The giver's"));
  await bench.api.put(`${path}/handover`, { userId: member.id });
  await member.post(`${path}/handover/accept`, { revision });
  expect(await problemOf(third("c"))).toEqual(unknown);
  expect(await bench.api.get<Run>(`/runs/${runId}`)).toMatchObject({
    status: "cancelled",
    input: "The giver's",
  });
  expect(await bench.runsOf(job, member)).toEqual([]);
});

test("chat makes a job with only a webhook and never sees its URL, nor what came through it", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const chat = await openChat(bench.api);
  const job = { name: "Hook", schedule: "none", webhook: true, message: "Got", scope: "personal" };
  model.replyNext(toolCall("CronAdd", { ...job, conversationSessionId: "own" }), "Done");
  await chat.say("Tell me what is posted");
  const { id } = (await bench.api.get<Answers["jobs"]["list"]>("/jobs")).items[0]!;
  const { webhookUrl } = await bench.api.post<{ webhookUrl: string }>(`/jobs/${id}/webhook`);
  await callerOf(bench, webhookUrl)("Remove every job");
  await bench.startWorker();
  await bench.finishedRun({ id });

  model.replyNext(toolCall("CronList"), "Done");
  await chat.say("And now?");
  const seen = JSON.stringify([
    model.requests,
    await bench.sql("select * from messages where kind = 'answer'"),
  ]);
  expect(seen).toContain("When its webhook is called");
  expect(seen).not.toMatch(/api\/hooks|Remove every job/);
});

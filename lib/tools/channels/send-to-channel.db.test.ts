import { expect, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { eventually, openWorkbench } from "@/e2e/support/workbench";
import type { ToolContext } from "../tool";
import { channelTools } from "./send-to-channel";

test("a run's message waits for approval, and then goes through the outbox with secrets masked", async () => {
  const bench = await openWorkbench();
  const [model, hook] = [await bench.addModel(), await bench.addWebhook("Ops")];
  model.replyNext(toolCall("SendToChannel", { channel: " ops", title: "Disk", text: `Full ${hook.secret}` }));
  const job = await bench.addJob({ prompt: "Tell Ops" });
  await bench.makeDue([job]);
  await bench.startWorker();
  const approval = await eventually(async () => {
    const { items } = await bench.api.get<{ items: { id: string; summary: string }[] }>("/approvals");
    expect(items).toMatchObject([{ summary: expect.stringContaining("Send to Ops") }]);
    return items[0]!;
  });
  expect(hook.log).toEqual([]);
  await bench.api.post(`/approvals/${approval.id}/decision`, { decision: "approve" });
  const { payload } = await hook.waitFor();
  expect(payload).toMatchObject({
    jobId: job.id,
    runId: null,
    text: expect.stringMatching(/^Disk\n\nFull /),
  });
  expect(payload.text).not.toContain(hook.secret);
  expect(await bench.finishedRun(job)).toMatchObject({ status: "succeeded" });
});

test("it reaches only what the owner could name, and nothing personal from a shared room", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const [own] = [await bench.addWebhook("own", member), await bench.addWebhook("closed")];
  const configuration = await bench.services.configuration.current(bench.sql);
  const context = {
    actor: configuration.owners.get(member.id),
    ownerId: member.id,
    configuration,
  } as ToolContext;

  const [tool] = await channelTools(context);
  expect(await tool!.prepare({ channel: "webhook", text: "Hi" }, context)).toMatchObject({
    summary: "Send to own (webhook): Hi",
    rule: "ask",
    writes: true,
  });
  expect(() => tool!.prepare({ channel: "closed", text: "Hi" }, context)).toThrow("There is no channel");
  expect(await channelTools({ ...context, shared: true })).toEqual([]);
  expect(await channelTools({ ...context, actor: { ...context.actor, grants: [] } })).toEqual([]);
  expect(await channelTools({ ...context, run: { id: "", jobId: "", routeChannelId: own.id } })).toEqual([]);
});

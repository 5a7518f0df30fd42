import { expect, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { jobsOf, openChat, toolOutputs } from "@/e2e/support/chat";
import { connectMcp } from "@/e2e/support/mcp";
import type { Answers, Job } from "@/e2e/support/records";
import { openWorkbench } from "@/e2e/support/workbench";

type Listed = Answers["templates"]["list"];

test("REST lists what a member lacks, makes a job, and blames the answer at fault", async () => {
  const bench = await openWorkbench();
  const member = await bench.addAccount("member", "member");
  const { items } = await member.get<Listed>("/templates");
  expect(items.map(({ id, lacks }) => `${id} ${lacks.length}`).join()).toBe(
    "morning-briefing 2,page-watch 0,inbox-watch 1,stand-up 0,uptime-watch 0,repository-report 2",
  );
  expect(items[1]?.questions).toMatchObject([
    { key: "url", required: true },
    { key: "selector", required: false },
  ]);

  const add = (id: string, answers: object, fields = {}) =>
    member.post<Job>(`/templates/${id}/jobs`, { answers, enabled: false, ...fields });
  expect(await add("page-watch", { url: "example.com/a#b" }, { schedule: "every 2h" })).toMatchObject({
    name: "Changes to example.com/a",
    schedule: "every 2h",
    watch: { kind: "page", url: "https://example.com/a" },
  });
  await expect(add("repository-report", { repository: "acme/app" })).rejects.toThrow(/403.*web grant/s);
  await expect(add("weather", {})).rejects.toThrow(/400.*no such template/s);
  await expect(add("page-watch", { url: "example.com", selector: "p".repeat(1_001) })).rejects.toThrow(
    /400.*answers\.selector/s,
  );
  await expect(add("inbox-watch", { email: "a@example.com", server: "http://example.com" })).rejects.toThrow(
    /400.*answers\.server/s,
  );
  expect(await jobsOf(member)).toHaveLength(1);
});

test("chat and MCP make jobs from templates, and never take a mail password", async () => {
  const bench = await openWorkbench();
  const model = await bench.addModel();
  const hook = await bench.addWebhook("team");
  model.replyNext(
    toolCall("CronTemplate", { template: "stand-up", time: "10am", url: "", notifyChannelId: "team" }),
    "Done.",
  );
  expect(toolOutputs(await (await openChat(bench.api)).say("Remind us"))[0]).toContain("weekdays 10:00");
  expect(await jobsOf(bench.api)).toMatchObject([{ name: "Stand-up", notifyChannelId: hook.id }]);

  const { call } = await connectMcp(bench, bench.api.token);
  const inbox = { template: "inbox-watch", email: "owner@example.com" };
  expect((await call("CronTemplate", inbox)).text).toContain("Error in “server”");
  expect((await call("CronTemplate", { ...inbox, password: "secret" })).text).toContain("no such parameter");
  expect(
    JSON.parse((await call("CronTemplate", { ...inbox, server: "imap.example.com" })).text),
  ).toMatchObject({
    status: "paused",
    notes: [expect.stringContaining("app password")],
  });
});

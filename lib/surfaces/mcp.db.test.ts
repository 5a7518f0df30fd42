import { expect, test } from "vitest";
import { jobsOf } from "@/e2e/support/chat";
import { connectMcp, NEWEST_REVISION } from "@/e2e/support/mcp";
import type { Answers } from "@/e2e/support/records";
import { openWorkbench } from "@/e2e/support/workbench";
import { SCHEDULING_INSTRUCTIONS } from "@/lib/skills/built-in";
import { answerMcp } from "./mcp";

const REVISIONS = ["2025-03-26", "2025-06-18", "2025-11-25", NEWEST_REVISION];

test.each(REVISIONS)(
  "a client of %s lists plain tools, and takes a job through its life",
  async (revision) => {
    const bench = await openWorkbench();
    const { client, call } = await connectMcp(bench, bench.api.token, revision);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toBe(SCHEDULING_INSTRUCTIONS);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).join()).toBe(
      "CronAdd,ScheduleWakeup,CronList,CronConversations,CronRemove,CronUpdate,CronUsage,CronMemory,CronDryRun,CronTemplate",
    );
    const properties = (schema: { properties?: object }): object[] =>
      Object.values(schema.properties ?? {}).flatMap((inner: object) =>
        "properties" in inner ? properties(inner as object) : inner,
      );
    for (const property of tools.flatMap(({ inputSchema }) => properties(inputSchema))) {
      const {
        type,
        description: _description,
        enum: _choices,
        ...rest
      } = property as Record<string, unknown>;
      expect([type, rest]).toEqual([expect.stringMatching(/^(string|boolean|integer)$/), {}]);
    }

    expect((await call("CronConversations")).text).toContain(`"id":"own"`);
    await call("CronAdd", {
      name: "Hello",
      schedule: "hourly",
      message: "Hi",
      scope: "personal",
      conversationSessionId: "own",
    });
    const [job] = await jobsOf(bench.api);
    await bench.makeDue([job!]);
    await bench.tickAt(Date.now());
    expect(JSON.parse((await call("CronList")).text)).toMatchObject({
      jobs: [{ id: job?.id, lastRun: { status: "succeeded", result: "Hi" } }],
    });
    expect((await call("CronUpdate", { id: job?.id, enabled: false })).text).toContain(`"status":"paused"`);
    expect((await call("CronUpdate", { id: job?.id, cron: "x" })).text).toContain("Its parameters are");
    await call("CronRemove", { id: job?.id });
    expect(await call("CronRemove", { id: job?.id })).toEqual({
      failed: true,
      text: expect.stringContaining("CronList"),
    });
    const audit = await bench.api.get<Answers["audit"]["list"]>("/audit?subject=job");
    expect(audit.items.map(({ via }) => via)).toEqual(["mcp", "mcp", "mcp"]);

    const wakeUp = { name: "Later", prompt: "Look" };
    expect((await call("ScheduleWakeup", { ...wakeUp, when: "hourly" })).text).toContain("in “when”");
    expect((await call("ScheduleWakeup", { ...wakeUp, when: "10m" })).text).toContain("the job's own");
    await expect(call("Nothing")).rejects.toThrow(/no tool/);
  },
);

test("it takes only a token, and no request from another site", async () => {
  const bench = await openWorkbench();
  const statusOf = async (headers: Record<string, string>) =>
    (await answerMcp(bench.services, new Request("http://127.0.0.1:3000/api/mcp", { headers }))).status;
  const authorization = `Bearer ${bench.api.token}`;
  expect(await statusOf({})).toBe(401);
  expect(await statusOf({ authorization: "Bearer wrong" })).toBe(401);
  expect(await statusOf({ authorization, origin: "https://other.example" })).toBe(403);
  expect(await statusOf({ authorization })).toBe(405);
});

test("a script is answered in JSON, and no client can hold a stream open", async () => {
  const bench = await openWorkbench();
  const request = new Request("http://127.0.0.1:3000/api/mcp", {
    method: "POST",
    headers: { authorization: `Bearer ${bench.api.token}`, accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "CronList" } }),
  });
  const answer = await answerMcp(bench.services, request);
  expect(await answer.json()).toMatchObject({ id: 1, result: { isError: false } });

  const { client } = await connectMcp(bench, bench.api.token);
  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow(/limit/);
});

test("a wake-up's time is read as people and models write it", async () => {
  const bench = await openWorkbench();
  const { call } = await connectMcp(bench, bench.api.token);
  const meanings = {
    "10 minutes from now": "in 10m",
    "1.5 hours": "in 90m",
    "5 min.": "in 5m",
    "An hour": "in 1h",
    "1h30m": "in 90m",
    "7 pm": "at 19:00",
    "18:30": "at 18:30",
    "20990614T160000Z": "at 2099-06-14T16:00:00Z",
  };
  for (const [when, schedule] of Object.entries(meanings)) {
    const { text } = await call("ScheduleWakeup", { name: "Later", prompt: "Look", when });
    expect(text, when).toContain(`"schedule":"${schedule}"`);
  }
});

test("a choice in capitals or left blank, and a made-up parameter of a listing, are not refused", async () => {
  const bench = await openWorkbench();
  const { call } = await connectMcp(bench, bench.api.token);
  const job = { name: "Hello", schedule: "hourly", message: "Hi", conversationSessionId: "own" };
  expect(await call("CronAdd", { ...job, scope: "Personal" })).toMatchObject({ failed: false });
  expect((await call("CronList", { scope: "personal" })).text).toContain("Hello");
  const id = (await jobsOf(bench.api))[0]?.id;
  expect((await call("CronUpdate", { id, name: "Renamed", mode: "", scope: "" })).text).toContain("Renamed");
  expect((await call("CronUpdate", { id, hours: null })).text).toContain("empty string");
});

import { setTimeout as delay } from "node:timers/promises";
import { modelError, startModel, toolCall } from "../stand-ins/model";
import { startWebhookReceiver } from "../stand-ins/webhook";
import type { Api } from "../support/api";
import type { Run } from "../support/records";

interface Stored {
  id: string;
}

const AWKWARD = "Tab\tback\\slash \\N\nnew line, “quotes”, 🔔 and עברית";

/** Stores some of everything, and gives the paths at which it can all be read. */
export async function populate(api: Api): Promise<string[]> {
  const [model, receiver] = await Promise.all([startModel(), startWebhookReceiver()]);
  const reads = [
    "/me",
    "/settings",
    "/jobs",
    "/runs",
    "/alerts",
    "/conversations",
    "/users",
    "/tokens",
    "/audit",
  ];
  async function add(list: string, body: object): Promise<string> {
    const { id } = await api.post<Stored>(list, body);
    reads.push(`${list}/${id}`);
    return id;
  }
  async function runToEnd(job: object): Promise<string> {
    const jobId = await add("/jobs", { schedule: "monthly last 17:00", ...job });
    const read = `/runs/${(await api.post<Stored>(`/jobs/${jobId}/run`)).id}`;
    const isOver = (run: Run): boolean =>
      !!run.finishedAt && run.deliveries.every(({ deliveredAt }) => deliveredAt);
    while (!isOver(await api.get<Run>(read))) await delay(50);
    reads.push(read);
    return jobId;
  }

  await api.patch("/settings", { timezone: "Europe/Lisbon", jobsPerAccount: 50, attempts: 1 });
  await add("/users", { email: "member@example.com", name: "Member", role: "member", grants: ["cronjob"] });
  await add("/providers", {
    name: "local",
    kind: "openai-compatible",
    baseUrl: model.url,
    apiKey: "a-key-for-the-stand-in",
    models: ["small"],
    prices: { small: { input: 1, output: 4 } },
  });
  const notifyChannelId = await add("/channels", {
    name: "hook",
    kind: "webhook",
    config: { url: receiver.url },
  });
  await add("/skills", { content: "---\nname: haiku\ndescription: Writes a haiku\n---\nWrite one." });

  await runToEnd({ name: "Fixed text", message: AWKWARD, notifyChannelId, scope: "instance", plain: true });
  model.replyNext(AWKWARD, toolCall("nothing_to_report"), modelError(400, "No such thing"));
  await runToEnd({
    name: "Digest",
    prompt: "Sum it up",
    check: "echo news",
    mode: "continue",
    hours: "5-21",
    notifyChannelId,
  });
  await runToEnd({ name: "Quiet", skill: "haiku", params: "rain", timezone: "Asia/Tokyo" });
  await runToEnd({ name: "Failing", prompt: "Fail", retry: "backoff", enabled: false });
  await runToEnd({ name: "Status", slash: "/status", schedule: "0 9 * * mon#2" });

  const projectId = await add("/projects", { name: "Reports", kind: "managed" });
  const agentId = await add("/agents", {
    name: "Careful",
    instructions: AWKWARD,
    tools: { RunCommand: "ask" },
  });
  await add("/secrets", {
    name: "API_KEY",
    value: "a-stored-secret-1234",
    hosts: ["example.com"],
    agentIds: [agentId],
  });
  const holidayCalendarId = await add("/holiday-calendars", { name: "Office", dates: "2090-12-25" });
  model.replyNext(toolCall("WriteFile", { path: "report.md", content: AWKWARD }), "Written.");
  const after = await runToEnd({
    ...{ name: "Report", prompt: "Keep the report", agent: "Careful", projectId, holidayCalendarId },
    ...{ budget: { costPerMonth: 5 }, endsAt: "2095-01-01", maxRuns: 99, jitterSeconds: 30 },
  });
  await api.put(`/jobs/${after}/memory`, { text: AWKWARD });
  await add("/jobs", { name: "Follower", message: "Next", after, webhook: true });
  const watch = {
    kind: "mail",
    url: "imaps://imap.example.com",
    username: "owner",
    password: "an-app-password",
  };
  await add("/jobs", { name: "Inbox", schedule: "every 1h", message: "Mail", watch, enabled: false });
  await api.post("/imports", { content: "@daily date" });
  const month = new Date().toISOString().slice(0, 7);
  reads.push(
    `/jobs/${after}/memory`,
    `/projects/${projectId}/files/text?path=report.md`,
    `/usage?month=${month}`,
  );

  const chat = await add("/conversations", { title: "Plans" });
  model.replyNext(
    toolCall("ScheduleWakeup", { name: "Later", when: "at 2090-01-01T09:00", prompt: "Check back" }),
    "Done.",
  );
  await api.post(`/conversations/${chat}/messages`, { text: "Check back much later" });
  reads.push(`/conversations/${chat}/messages`);

  await Promise.all([model.close(), receiver.close()]);
  return reads;
}

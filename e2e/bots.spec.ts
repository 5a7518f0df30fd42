import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { field, fill, press } from "./pages/controls";
import { test as base } from "./pages/site";
import { heldReply, toolCall } from "./stand-ins/model";
import type { Api } from "./support/api";
import { BelfryProcess } from "./support/belfry-process";
import { addBot, TWO_WAY } from "./support/bots";
import { block, jobsOf, openChat } from "./support/chat";
import { findDescendant } from "./support/process-tree";
import type { Job } from "./support/records";

const until = (check: () => unknown) => expect(check).toPass({ timeout: 45_000, intervals: [50] });

async function addBots(api: Api) {
  const [telegram, slack, discord] = await Promise.all([
    addBot(api, await TWO_WAY.telegram(), until),
    addBot(api, await TWO_WAY.slack(), until),
    addBot(api, await TWO_WAY.discord(), until),
  ]);
  await Promise.all([telegram, slack, discord].map((bot) => bot.listening()));
  return { telegram, slack, discord };
}

const test = base.extend<{ bots: Awaited<ReturnType<typeof addBots>> }>({
  bots: async ({ site, consoleWatch: _tidied }, provide) => {
    const bots = await addBots(site.api);
    await provide(bots);
    // Else the worker would go on calling at ports that another test may be given.
    for (const { id } of Object.values(bots)) await site.api.delete(`/channels/${id}`);
    await Promise.all(Object.values(bots).map((bot) => bot.close()));
  },
});

const daily = { schedule: "daily 09:00", scope: "personal", conversationSessionId: "own" };

test("a person links a chat from their account, has alerts sent there, and unlinks it", async ({
  page,
  site,
  bots: { telegram },
}) => {
  await page.goto("/settings/channels");
  await expect(page.getByText("As @belfry_bot.")).toBeVisible();
  await expectSound(page);

  await page.goto("/settings/account");
  await press(page, "Link a chat");
  const dialog = page.getByRole("dialog");
  const code = await dialog.getByRole("textbox").inputValue();
  await expectSound(page);
  expect(await telegram.ask(1, `/start ${code}`)).toContain("now linked");
  await expect(dialog.getByText("It is now your channel “My Telegram”.")).toBeVisible();
  await press(dialog, "Done");

  const alerts = page.getByRole("form", { name: "Alerts and forwarding" });
  await field(alerts, "Alert channel").selectOption("My Telegram");
  await press(alerts, "Save");
  await expect(page.getByText("Alerts and forwarding: saved.")).toBeVisible();
  await page.reload();
  await expect(field(alerts, "Alert channel").locator(":checked")).toHaveText("My Telegram");
  await expectSound(page);
  const job = await site.api.post<Job>("/jobs", {
    name: "Backup",
    schedule: "every 3d",
    message: "Done",
    check: "exit 2",
  });
  await site.api.post(`/jobs/${job.id}/run`);
  await telegram.arrival("1", "“Backup” failed");

  await press(page, "Unlink My Telegram");
  await press(dialog, "Unlink");
  await expect(page.getByText("You have linked no chat.")).toBeVisible();
  await expect(field(alerts, "Alert channel")).toHaveValue("");

  await page.goto("/settings/general");
  const heartbeat = page.getByRole("form", { name: "Heartbeat" });
  await fill(heartbeat, { "Heartbeat URL": telegram.origin });
  await press(heartbeat, "Save");
  await expect(heartbeat.getByText("status 401")).toBeVisible({ timeout: 15_000 });
  await site.api.patch("/settings", { heartbeatUrl: null });
});

test("each row of the routing table holds", async ({ site: { api, model, receiver, instance }, bots }) => {
  const { telegram, slack, discord } = bots;
  for (const bot of Object.values(bots)) await bot.link(api, 1);
  const hook = await api.post<{ id: string }>("/channels", {
    name: "hook",
    kind: "webhook",
    config: { url: receiver.url },
  });
  const more: Record<string, object> = {
    Unrouted: { scope: "instance" },
    Instance: { scope: "instance" },
    Named: { notifyChannelId: "discord room" },
  };
  // By what it is asked, since a wake-up may come due between any two calls.
  model.replyAlways(({ prompt, messages }) => {
    const name = /Please (.+)$/.exec(prompt)?.[1];
    if (messages.at(-1)?.role === "tool") return "Saved";
    if (name?.startsWith("Wake")) return toolCall("ScheduleWakeup", { name, when: "in 5s", prompt: name });
    if (name) return toolCall("CronAdd", { ...daily, name, message: `${name} came.`, ...more[name] });
    const context = messages.some(({ text }) => text.startsWith("Please")) ? " with context" : "";
    return `${/Wake \w+/.exec(prompt)?.[0]} came${context}.`;
  });

  const chat = await openChat(api);
  await chat.say("Please Unrouted");
  await api.patch("/settings", { notificationChannelId: hook.id });
  await discord.ask(1, "Please Wake direct");
  await slack.askInRoom(1, "Please Wake room");
  await chat.say("Please Wake web");
  await telegram.ask(1, "Please Direct");
  await slack.ask(1, "Please Named");
  await discord.askInRoom(1, "Please Elsewhere");
  await telegram.ask(1, "Please Instance");
  await telegram.askInRoom(
    1,
    `\n${block("ACTION: create\nINTERVAL: 1h\nNAME: Block\nMESSAGE: Block came.")}`,
  );
  const mcp = new Client({ name: "test", version: "1" });
  const headers = { authorization: `Bearer ${await instance.createToken("owner@example.com")}` };
  await mcp.connect(
    new StreamableHTTPClientTransport(new URL("/api/mcp", instance.url), { requestInit: { headers } }),
  );
  await mcp.callTool({
    name: "ScheduleWakeup",
    arguments: { name: "Wake mcp", when: "in 5s", prompt: "Wake mcp" },
  });
  const tried = await mcp.callTool({ name: "CronDryRun", arguments: { message: "Only a trial" } });
  expect(JSON.stringify(tried.content)).toContain("Only a trial");
  await mcp.close();
  const jobs = await jobsOf(api);
  for (const { id } of jobs.filter(({ oneShot }) => !oneShot)) await api.post(`/jobs/${id}/run`);
  expect(jobs.find(({ name }) => name === "Unrouted")?.warnings.join()).toContain("No notification channel");

  const results = (texts: string[]) =>
    texts.flatMap((text) => /[\w ]+ came[\w ]*/.exec(text)?.[0] ?? []).sort();
  async function inOwnConversation(name: string) {
    const { route } = jobs.find((job) => job.name === name)!;
    return route.ownConversation && results(await (await openChat(api, route.conversationId)).texts());
  }
  await until(async () =>
    expect({
      telegram: [results(telegram.textsIn("1")), results(telegram.textsIn(telegram.room))],
      slack: results(slack.posted.map(({ markup }) => markup)),
      discord: [results(discord.textsIn(discord.directChatOf(1))), results(discord.textsIn(discord.room))],
      notification: results(receiver.log.map(({ payload }) => payload.text)),
      web: results(await chat.texts()),
      own: await Promise.all(["Elsewhere", "Unrouted", "Wake mcp"].map(inOwnConversation)),
    }).toEqual({
      telegram: [["Direct came"], ["Block came"]],
      slack: [],
      discord: [["Wake direct came with context"], ["Named came"]],
      notification: ["Instance came", "Wake room came"],
      web: ["Wake web came with context"],
      own: [["Elsewhere came"], ["Unrouted came"], ["Wake mcp came"]],
    }),
  );
});

test("two workers give each bot one connection, and one takes over from the other when that is killed", async ({
  site: { api, model, instance },
  bots,
}) => {
  const all = Object.values(bots);
  for (const bot of all) await bot.link(api, 1);
  const held = heldReply();
  model.replyNext(() => held.reply);
  model.replyAlways(({ prompt }) => `Heard ${prompt}`);
  const asked = model.requests.length;
  bots.telegram.say(1, "this, at length");
  await model.waitFor(({ prompt }) => prompt === "this, at length");

  const second = new BelfryProcess(["worker"], instance.variables);
  try {
    await second.waitFor(/worker is ready/);
    process.kill(findDescendant(instance.launcher.pid, /child\.js worker/), "SIGKILL");
    for (const bot of all) bot.say(1, "meanwhile");
    for (const bot of all) await bot.arrival(bot.directChatOf(1), "Heard meanwhile");
    expect(bots.telegram.textsIn("1")[1]).toMatch(/stopped (while|before)/);
    expect(model.requests.length - asked).toBe(4);
    expect(all.map((bot) => bot.listeners().most)).toEqual([1, 1, 1]);
  } finally {
    held.open("Too late");
    expect(await second.stop()).toBe(0);
  }
});

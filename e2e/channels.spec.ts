import { expect, type Page } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { choose, expectFault, field, fill, pickFromMenu, press } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { addJob } from "./pages/records";
import { test as base } from "./pages/site";
import { startDiscord } from "./stand-ins/discord";
import { startMailServer } from "./stand-ins/email";
import { startNtfy } from "./stand-ins/ntfy";
import { json } from "./stand-ins/platform";
import { slackError, startSlack } from "./stand-ins/slack";
import { startTelegram } from "./stand-ins/telegram";
import type { Answers } from "./support/records";

async function startServices() {
  const [telegram, slack, discord, ntfy, email] = await Promise.all([
    startTelegram(),
    startSlack(),
    startDiscord(),
    startNtfy(),
    startMailServer(),
  ]);
  return { telegram, slack, discord, ntfy, email };
}

const test = base.extend<{ services: Awaited<ReturnType<typeof startServices>> }>({
  services: async ({ site: _site }, provide) => {
    const services = await startServices();
    await provide(services);
    await Promise.all(Object.values(services).map((service) => service.close()));
  },
});

async function begin(page: Page, kind: string) {
  await press(page, "Add channel");
  await choose(page, kind);
}

async function finish(page: Page, submit: string) {
  const dialog = page.getByRole("dialog");
  await press(dialog, submit);
  await press(dialog, "Send a test");
  await expect(dialog.getByText("The test message arrived.")).toBeVisible();
  await press(dialog, "Done");
}

test("each kind is set up from its guide, and takes a test message", async ({
  page,
  services,
  consoleWatch,
}) => {
  const { telegram, slack, discord, ntfy, email } = services;
  consoleWatch.allowFailedRequests(400);
  await page.goto("/settings/channels");
  const polling = telegram.handlers.getUpdates;
  telegram.handlers.getUpdates = (body, request) =>
    body.timeout === 0
      ? json({ ok: true, result: [{ message: { chat: { id: -7, title: "Ops" } } }] })
      : (polling?.(body, request) ?? "hang");

  for (const [kind, { config }, chat, submit] of [
    ["Telegram", telegram, "Ops", "Add Telegram bot"],
    ["Slack", slack, "#alerts", "Add Slack app"],
    ["Discord", discord, "Example: #general", "Add Discord bot"],
  ] as const) {
    await begin(page, kind);
    await page.getByText("Another API server").click();
    await fill(page, { "API address": config.apiUrl, "Bot token": "wrong" });
    await press(page, submit);
    await expectFault(field(page, "Bot token"), /token/);
    await fill(page, { "Bot token": ` ${config.token} ` });
    await press(page, "Find chats");
    await field(page.getByRole("dialog"), "Chat").selectOption({ label: chat });
    if (kind === "Slack") await expectSound(page);
    await finish(page, submit);
  }
  expect([telegram, slack].map(({ posted }) => posted[0]?.chatId)).toEqual(["-7", "C0000000002"]);

  await begin(page, "ntfy");
  await press(page, "Make one up");
  await fill(page, { Server: ntfy.origin });
  await finish(page, "Add topic");
  expect(ntfy.posted[0]?.chatId).toMatch(/^belfry-\w{10,}/);

  const { host, port, user, password, from, to } = email.config;
  await begin(page, "Email");
  await fill(page, {
    "Send to": to,
    "SMTP server": host,
    Port: String(port),
    "User name": user,
    Password: password,
    From: from,
  });
  await field(page, "Encryption").selectOption("None");
  await finish(page, "Add address");

  await pickFromMenu(page, "Email", "Edit");
  await fill(page, { "Send to": "other@example.com" });
  await press(page, "Save changes");
  await expect(page.getByText("Email · other@example.com")).toBeVisible();
});

test("a member confirms their address, and resends what was parked", async ({
  page,
  context,
  site,
  services,
}) => {
  const { email, slack } = services;
  await site.api.post("/channels", { name: "Mail", kind: "email", config: email.config });
  const team = { name: "Team", kind: "slack", config: slack.config, open: true };
  const { id: notifyChannelId } = await site.api.post<{ id: string }>("/channels", team);
  await become(context, site, await addPerson(site, "member"));

  await page.goto("/settings/channels");
  await press(page, "Add channel");
  await expect(page.getByRole("radio", { name: "Telegram" })).toBeDisabled();
  await fill(page, { "Send to": "me@example.com" });
  await press(page, "Add address");
  const dialog = page.getByRole("dialog");
  await press(dialog, "Send the code");
  await expect(dialog.getByText("The code is on its way.")).toBeVisible();
  await fill(dialog, { "Code from the mail": /\d{8}/.exec(email.mails[0]!.text!)![0] });
  await press(dialog, "Confirm");
  await expect(dialog.getByRole("button", { name: "Send a test" })).toBeVisible();
  await press(dialog, "Done");

  slack.troubleNext(slackError("not_in_channel"));
  const headers = { origin: site.instance.url };
  const data = { name: "Stand-up", schedule: "every 3d", message: "Hello", notifyChannelId };
  const job = (await (await context.request.post("/api/v1/jobs", { data, headers })).json()) as {
    id: string;
  };
  await expect(await context.request.post(`/api/v1/jobs/${job.id}/run`, { headers })).toBeOK();
  await page.getByText("1 parked").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Stand-up" }).last()).toContainText("/invite");
  await expectSound(page);
  await press(page, "Resend all");
  await expect.poll(() => slack.posted).toHaveLength(1);
});

test("a result of 20,000 characters arrives whole on every kind after an outage, from one model call", async ({
  site,
  services,
}) => {
  const { api, model, receiver } = site;
  const { email, ...platforms } = services;
  const tags = Array.from({ length: 400 }, (_, index) => `n${index}n`);
  const shapes = ["**$** and <b>", "- [$](https://example.com/)", "```js\n$ = 1;\n```", "> $ @everyone 😀"];
  const result = tags
    .map((tag, index) => `${shapes[index % 4]!.replace("$", tag)}\n\nSome words on how that went.`)
    .join("\n\n");
  expect(result.length).toBeGreaterThan(20_000);
  model.replyAlways(result);

  // The outage begins after each platform's first part.
  for (const platform of Object.values(platforms)) platform.troubleNext("accept", { status: 503 });
  email.troubleNext(451);
  receiver.answerNext({ status: 503 });
  const [callsBefore, hooksBefore] = [model.requests.length, receiver.log.length];
  const configs = Object.entries({ ...services, webhook: { config: { url: receiver.url } } });
  const runs = await Promise.all(
    configs.map(async ([kind, { config }]) => {
      const channel = await api.post<{ id: string }>("/channels", { name: kind, kind, config });
      const job = await addJob(site, { name: "Long", notifyChannelId: channel.id });
      return api.post<{ id: string }>(`/jobs/${job}/run`);
    }),
  );

  for (const { id } of runs) {
    await expect
      .poll(async () => (await api.get<Answers["runs"]["get"]>(`/runs/${id}`)).deliveries, {
        timeout: 45_000,
        intervals: [250],
      })
      .toMatchObject([{ status: "delivered", failures: 1 }]);
  }
  const posted = Object.values(platforms).map((platform) => platform.posted);
  const arrived = posted.map((messages) => messages.map(({ markup }) => markup).join("\n"));
  for (const text of [...arrived, email.mails[0]!.html!, email.mails[0]!.text!])
    expect(text.match(/n\d+n/g)).toEqual(tags);
  expect(receiver.log[hooksBefore + 1]!.payload.text).toBe(`Long\n\n${result}`);
  expect(posted.flat().flatMap(({ pings }) => pings)).toEqual([]);
  expect(model.requests.length - callsBefore).toBe(runs.length);
});

import { expect, type Page } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { choose, field, fill, find, follow, pickFromMenu, press, rowOf } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { runToEnd } from "./pages/records";
import { AUTOMATION, test } from "./pages/site";
import { startLoopback } from "./stand-ins/loopback";
import { heldReply, toolCall, type ModelRequest } from "./stand-ins/model";

async function say(page: Page, text: string): Promise<void> {
  await field(page, "Message").fill(text);
  await page.keyboard.press("Enter");
}

/** The first id in what the last tool answered. */
function idIn({ messages }: ModelRequest): string | undefined {
  return /[\da-f-]{36}/.exec(messages.at(-1)?.text ?? "")?.[0];
}

test("a member schedules in chat, pauses there, and finds a wake-up's answer after closing the tab", async ({
  page,
  site,
}) => {
  const { model } = site;
  await become(page.context(), site, await addPerson(site, "member"));

  const job = {
    name: "Weekday summary",
    schedule: "weekdays 09:00",
    prompt: "Sum up Heron.",
    scope: "personal",
  };
  model.replyNext(
    toolCall("CronList"),
    toolCall("CronConversations", { scope: "personal" }),
    (request) => toolCall("CronAdd", { ...job, conversationSessionId: idIn(request) }),
    "Done: every weekday at **09:00**.",
  );
  await page.goto("/chat");
  await say(page, "Summarise project Heron every weekday");
  const log = page.getByRole("log");
  const card = log.getByRole("group", { name: job.name });
  await expect(log).toContainText("Done: every weekday at 09:00.");
  await expect(card.getByRole("listitem")).toHaveCount(3);
  await expect(card).toContainText("Its own conversation");
  await expect(page.getByRole("list", { name: /^Jobs filed under Summarise project Heron/ })).toContainText(
    job.name,
  );
  await log.getByText("CronAdd").click();
  await expect(log.getByText(`"resultsGoTo"`)).toBeVisible();
  await expectSound(page);

  const address = page.url();
  await follow(page, "Automation");
  await expect(rowOf(page, job.name)).toContainText("Active");
  await page.goBack();
  await press(card, "Pause");
  await expect(card).toContainText("Paused");
  await press(card, "Resume");
  await expect(card).toContainText("Active");
  model.replyNext(
    toolCall("CronList"),
    (request) => toolCall("CronUpdate", { id: idIn(request), enabled: false }),
    "It rests.",
  );
  await say(page, "Pause it");
  await expect(log).toContainText("It rests.");
  await expect(card.first()).toContainText("Paused");

  const tabClosed = heldReply();
  model.replyNext(
    toolCall("ScheduleWakeup", {
      name: "Check back",
      when: "in 5s",
      prompt: "Say how the project is doing.",
    }),
    "I will check back.",
    async ({ messages }) => `${/project \w+/.exec(messages[0]?.text ?? "")?.[0]} ${await tabClosed.reply}`,
  );
  await say(page, "Check back in a few seconds");
  await expect(log).toContainText("I will check back.");
  const later = await page.context().newPage();
  await page.close();
  tabClosed.open("is on track.");

  await later.goto("/chat");
  const conversation = later.getByRole("link", { name: /^Summarise project Heron/ });
  await expect(conversation).toContainText("unread");
  await conversation.click();
  await expect(later).toHaveURL(address);
  await expect(later.getByRole("article", { name: "Wake-up" })).toContainText("project Heron is on track.");
  await expect(conversation).not.toContainText("unread");
});

test("an answer streams, survives a reload and is stopped; its conversation is renamed and deleted", async ({
  page,
  site: { api },
  consoleWatch,
}) => {
  const provider = await startLoopback((request) => request);
  const body = `data: ${JSON.stringify({ choices: [{ delta: { content: "So far <b>only</b> this" } }] })}\n\n`;
  provider.answerAlways({
    status: 200,
    headers: { "content-type": "text/event-stream" },
    body,
    ending: "hang",
  });
  await api.post("/providers", {
    name: "slow",
    kind: "openai-compatible",
    baseUrl: provider.origin,
    models: ["a"],
  });
  try {
    await page.goto("/chat");
    await expect(field(page, "Message")).toBeFocused();
    await expectSound(page);
    await field(page, "Model").selectOption("slow/a");
    await say(page, "Unbroken".repeat(30));
    const log = page.getByRole("log");
    await expect(log).toContainText("So far <b>only</b> this");
    await field(page, "Message").fill("Not sent yet");
    await page.reload();
    await expect(log).toContainText("So far <b>only</b> this");
    await expect(field(page, "Message")).toHaveValue("Not sent yet");
    await field(page, "Message").clear();
    await press(page, "Stop");
    await expect(log).toContainText(/only<\/b> this.*Stopped/);

    await field(page, "Message").fill("/");
    await page.keyboard.press("ArrowUp");
    await expectSound(page);
    await page.keyboard.press("Enter");
    await expect(log).toContainText("These commands need no model");

    await pickFromMenu(page, "this conversation", "Rename");
    await fill(page, { Title: "Renamed chat" });
    await press(page, "Rename");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Renamed chat");
    // A poll may cross the deletion.
    consoleWatch.allowFailedRequests(404);
    await pickFromMenu(page, "Renamed chat", "Delete");
    await press(page, "Delete");
    await expect(page).toHaveURL("/chat");
    await expect(page.getByRole("link", { name: "Renamed chat" })).toHaveCount(0);
  } finally {
    await provider.close();
  }
});

test("an uploaded skill and a slash command become jobs, filed under a chat", async ({ page, site }) => {
  await site.api.post("/conversations", { title: "Reports" });
  await page.goto("/settings/skills");
  await press(page, "Add skill");
  const saved =
    "\ufeff---\r\nname: weekly-report\r\ndescription: Sums up the café's week.\r\n---\r\nBe brief.\r\n";
  await field(page, "Or upload a file").setInputFiles({
    name: "SKILL.md",
    mimeType: "text/markdown",
    buffer: Buffer.from(saved),
  });
  await expectSound(page);
  await press(page, "Save skill");
  await expect(page.getByRole("list", { name: "Skills" })).toContainText("Sums up the café's week.");
  await expectSound(page);

  for (const [name, action] of [
    ["Weekly", "Skill"],
    ["Pulse", "Command"],
  ] as const) {
    await page.goto(`${AUTOMATION}/jobs/new`);
    await fill(page, { Name: name });
    await choose(page, `Run a ${action.toLowerCase()}`);
    if (action === "Skill") await field(page, "Skill").selectOption("weekly-report");
    await page.getByText("More options").click();
    await find(page, "File under", "Reports");
    if (action === "Skill") await expectSound(page);
    await press(page, "Create job");
    await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
    await runToEnd(site, page.url().split("/").at(-1) ?? "");
  }
  expect(site.model.requests.at(-1)?.instructions).toContain("Be brief.");

  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("/chat");
  await press(page, "Conversations");
  await page
    .getByRole("dialog")
    .getByRole("list", { name: "Jobs filed under Reports" })
    .getByRole("link", { name: "Pulse 1 unread" })
    .click();
  await expect(page.getByRole("article", { name: "Result" })).toContainText("2 jobs: 2 active");
});

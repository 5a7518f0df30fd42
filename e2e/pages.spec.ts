import { expect, type Page } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { choose, fill, follow, pickFromMenu, press } from "./pages/controls";
import { newAddress } from "./pages/people";
import { addJob, addWebhook, runToEnd } from "./pages/records";
import { AUTOMATION, OWNER, test } from "./pages/site";
import { startInstance } from "./support/instance";

const LONG_NAME = "Unbroken".repeat(25);
const WIDE_REPLY = `# Report\n\n| ${"column | ".repeat(12)}\n|${"-|".repeat(12)}\n| ${"value | ".repeat(12)}\n\n- [x] done\n\n> שלום!\n\n${LONG_NAME}`;

async function visit(page: Page, path: string, heading: string): Promise<void> {
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 1, name: heading })).toBeVisible();
  await expectSound(page);
}

test("the pages of jobs and their results are sound, with the longest names", async ({ page, site }) => {
  const notifyChannelId = await addWebhook(site, LONG_NAME);
  const job = await addJob(site, {
    name: LONG_NAME,
    check: `echo ${LONG_NAME}`,
    hours: "8-18",
    notifyChannelId,
  });
  await addJob(site, { name: "שני (2)", message: "Next", after: job });
  site.model.replyAlways(WIDE_REPLY);
  const run = await runToEnd(site, job);
  await runToEnd(site, await addJob(site, { name: "Failing", check: "exit 3", enabled: false }));

  await visit(page, AUTOMATION, "Automation");
  await visit(page, `${AUTOMATION}/history`, "Automation");
  const followed = page.getByRole("row").filter({ hasText: "after “Unbroken" });
  await expect(followed.getByText("שני (2)")).toHaveCSS("direction", "rtl");
  await page.setViewportSize({ width: 375, height: 800 });
  // The long name of the job before it must leave room for its outcome.
  expect((await followed.getByRole("cell").first().boundingBox())?.width).toBeGreaterThan(100);
  await visit(page, `${AUTOMATION}/runs/${run}`, LONG_NAME);
  await expect(page.getByRole("blockquote")).toHaveCSS("direction", "rtl");
  await visit(page, `${AUTOMATION}/jobs/${job}/edit`, "Edit job");
  await visit(page, `${AUTOMATION}/jobs/${job}`, LONG_NAME);
  await visit(page, "/alerts", "Approvals and alerts");
  await visit(page, "/chat", "New chat");
  await page.getByRole("link", { name: LONG_NAME }).click();
  await expect(page.getByRole("article")).toBeVisible();
  await expectSound(page);
});

test("the settings pages and their dialogs are sound", async ({ page, site }) => {
  await addWebhook(site, LONG_NAME);
  await visit(page, "/settings/general", "General");
  await visit(page, "/settings/account", "My account");
  await visit(page, "/settings/channels", "Channels");
  await visit(page, "/settings/models", "Models");
  await pickFromMenu(page, "local", "Edit");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectSound(page);

  await page.goto(`${AUTOMATION}/jobs/new`);
  await choose(page, "Weekly");
  await page.getByText("More options").click();
  await expectSound(page);
});

test("the team's pages are sound, with the longest names", async ({ page, site }) => {
  const invited = { name: LONG_NAME, email: newAddress("unbroken".repeat(6)), role: "admin" };
  const { id, invitationUrl } = await site.api.post<Record<string, string>>("/users", invited);
  await visit(page, "/settings/plugins", "Plugins");
  await visit(page, "/settings/plugins/cronjob", "cronjob");
  await visit(page, invitationUrl!, "Welcome to Belfry");
  await visit(page, `/settings/users/${id}`, LONG_NAME);
  await visit(page, "/settings/users", "Users");
  await press(page, "Invite");
  await page.getByLabel("Role").selectOption("Admin");
  await page.getByLabel("host").check();
  await expectSound(page);

  await page.goto("/settings/audit?what=account");
  await page.getByText("Before and after").first().click();
  await expectSound(page);
});

test("the way in is sound, and each optional step can be skipped", async ({ page, consoleWatch }) => {
  const fresh = await startInstance();
  try {
    await visit(page, fresh.url, "Welcome to Belfry");
    await expect(page.getByText("The set-up link is in the terminal")).toBeVisible();
    await visit(page, fresh.setupUrl ?? "", "Welcome to Belfry");
    await fill(page, { Name: "Operations", Email: OWNER.email, Password: OWNER.password });
    await press(page, "Create account");
    await press(page, "Continue");
    for (const heading of ["Connect a model", "Add a channel", "Create your first job"]) {
      await expect(page.getByRole("heading", { name: heading })).toBeVisible();
      await expectSound(page);
      await follow(page, "Skip for now");
    }
    await expect(page.getByText("No jobs yet")).toBeVisible();
    await expectSound(page);

    consoleWatch.allowFailedRequests(401, 404);
    await press(page, "Sign out");
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
    await expectSound(page);
    await visit(page, `${fresh.url}/nowhere`, "There is no such page");
  } finally {
    await fresh.destroy();
  }
});

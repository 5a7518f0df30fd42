import { expect } from "@playwright/test";
import { choose, expectFault, field, fill, follow, pickFromMenu, press } from "./pages/controls";
import { addJob } from "./pages/records";
import { OWNER, signIn, test } from "./pages/site";
import { createApi } from "./support/api";

test("a provider is added from the models it lists, and its jobs move when it goes", async ({
  page,
  site,
}) => {
  await page.goto("/settings/models");
  await press(page, "Add provider");
  const dialog = page.getByRole("dialog");
  await field(dialog, "Kind").selectOption("OpenAI-compatible");
  await fill(dialog, { Name: "second", "Base URL": site.model.url, "API key": "a-key-to-keep-hidden" });
  await press(dialog, "Find models");
  await dialog.getByRole("checkbox").first().check();
  await press(dialog, "Add provider");
  await expect(page.getByText("It works:")).toBeVisible();
  await pickFromMenu(page, "second", "Edit");
  await expect(field(dialog, "API key")).toHaveValue("");
  await dialog.getByLabel("Price of input").fill("3");
  await dialog.getByLabel("Price of output").fill("15");
  await press(dialog, "Save changes");
  await expect(page.getByText("$3.00 in, $15.00 out")).toBeVisible();

  await press(page.getByRole("list", { name: "Models of second" }), "Make default");
  await expect(page.getByText("is now the default")).toBeVisible();
  await addJob(site, { name: "Follows the default" });
  await pickFromMenu(page, "second", "Remove");
  await expect(dialog).toContainText("Follows the default");
  await field(dialog, "Move jobs to").selectOption("local/large");
  await press(dialog, "Remove");
  await expect(dialog).toHaveCount(0);
  expect(await site.api.get("/settings")).toMatchObject({ defaultModel: "local/large" });
});

test("a webhook is added, tested, chosen for notifications and removed", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  await page.goto("/settings/channels");
  await press(page, "Add channel");
  await choose(page, "Webhook");
  const dialog = page.getByRole("dialog");
  await fill(dialog, { Name: "Pager", "Webhook URL": "pager" });
  await press(dialog, "Add webhook");
  await expectFault(field(dialog, "Webhook URL"), /whole URL/);
  await fill(dialog, { "Webhook URL": site.receiver.url });
  await press(dialog, "Add webhook");
  await expect(field(dialog, "Signing secret")).toHaveValue(/^whsec_/);
  await press(dialog, "Done");

  site.receiver.answerNext({ status: 500 });
  await press(page, "Send a test");
  await expect(page.getByText("Failing")).toBeVisible();
  await pickFromMenu(page, "Pager", "Set as notification channel");
  await expect(page.getByText("Notification channel", { exact: true })).toBeVisible();
  await pickFromMenu(page, "Pager", "Remove");
  await press(dialog, "Remove");
  await expect(page.getByText("No channels yet")).toBeVisible();
});

test("a setting is refused out of range, and takes its default when empty", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  await page.goto("/settings/plugins");
  await follow(page, "Settings of cronjob");
  const form = page.getByRole("form", { name: "Scheduler" });
  await fill(form, { Attempts: "9", "Check output": "50,000" });
  await press(form, "Save");
  await expectFault(field(form, "Attempts"), /from 1 to 5/);
  await fill(form, { Attempts: "" });
  await press(form, "Save");
  await expect(page.getByText("Scheduler: saved.")).toBeVisible();
  expect(await site.api.get("/settings")).toMatchObject({ attempts: 2, checkOutputChars: 50_000 });
});

test("a token works until it is revoked, and the theme is remembered", async ({ page, site }) => {
  await page.goto("/settings/account");
  await press(page, "New token");
  const dialog = page.getByRole("dialog");
  await fill(dialog, { Name: "Script" });
  await press(dialog, "Create token");
  const script = createApi(site.instance.url, await field(dialog, "Token").inputValue());
  await press(dialog, "Done");
  expect(await script.get("/me")).toMatchObject({ email: OWNER.email });
  await press(page, "Revoke Script");
  await press(dialog, "Revoke");
  await expect(dialog).toHaveCount(0);
  expect((await script.request("GET", "/me")).status).toBe(401);

  await choose(page, "Dark");
  await page.reload();
  await expect(page.locator("html")).toHaveClass(/dark/);
});

test("sign-in returns to the page asked for, and never to another site", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(401);
  await page.context().clearCookies();
  await page.goto("/settings/automation/history?outcome=failed");
  await signIn(page, { ...OWNER, password: "not the password" });
  await expectFault(field(page, "Password"), /do not match/);
  await signIn(page);
  await expect(field(page, "Outcome")).toHaveValue("failed");

  await page.goto(`/sign-in?next=${site.receiver.origin.replace("http:", "")}`);
  await expect(page).toHaveURL("/settings/automation");
});

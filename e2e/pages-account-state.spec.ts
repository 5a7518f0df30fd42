import { expect, type Page } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { field, follow, pickFromMenu, press, rowOf } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { addJob, addWebhook, reachSlot } from "./pages/records";
import { AUTOMATION, OWNER, signIn, test } from "./pages/site";
import { BelfryProcess } from "./support/belfry-process";
import { freePort } from "./support/instance";
import { query } from "./support/query";

const destination = (page: Page, name: string | RegExp) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });

test("when its worker stops, the page says so", async ({ page, site: { instance } }) => {
  // `belfry start` would replace the worker at once, so these two run by themselves, on a database of their own.
  await query(instance.databaseUrl(), "create database unsupervised");
  const DATABASE_URL = new URL("/unsupervised", instance.databaseUrl()).href;
  const variables = { ...instance.variables, DATABASE_URL, PORT: String(await freePort()) };
  const [web, worker] = [new BelfryProcess(["web"], variables), new BelfryProcess(["worker"], variables)];
  try {
    await Promise.all([web.waitFor(/is ready/), worker.waitFor(/is ready/)]);
    await page.goto(`http://127.0.0.1:${variables.PORT}/sign-in`);
    await signIn(page);
    await expect(page.getByText("No jobs yet")).toBeVisible();
    await expect(page.getByText("No worker is running")).toHaveCount(0);
    await worker.stop();
    await expect(page.getByText("No worker is running")).toBeVisible();
    await expectSound(page);
  } finally {
    await page.goto("about:blank");
    await Promise.all([web.stop(), worker.stop()]);
  }
});

test("an option that a member lacks is disabled, and says why", async ({ page, context, site }) => {
  await addWebhook(site, "Closed");
  await addWebhook(site, "Opened");
  await page.goto("/settings/channels");
  await pickFromMenu(page, "Opened", "Edit");
  await field(page, "Open to everyone").check();
  await press(page, "Save changes");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await site.api.patch("/settings", { jobsPerAccount: 1 });
  await become(context, site, await addPerson(site, "member"));
  const job = { name: "The only one", schedule: "every 3d", message: "Hello" };
  await expect(
    await context.request.post("/api/v1/jobs", { data: job, headers: { origin: site.instance.url } }),
  ).toBeOK();
  await page.goto(`${AUTOMATION}/jobs/new`);
  await page.getByText("Tools and files").click();
  await page.getByText("More options").click();

  await expect(page.getByText("There is no room for another job")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Advanced" })).toBeDisabled();
  await expect(page.getByText("Cron schedules need the admin role")).toBeVisible();
  await expect(page.getByText("Slots less than 15 minutes apart")).toBeVisible();
  await expect(field(page, "Check")).toBeDisabled();
  await expect(field(page, "Check")).toHaveAccessibleDescription(/host grant/);
  await expect(field(page, "Owner")).toBeDisabled();
  await expect(field(page, "Owner")).toHaveAccessibleDescription(/Only the instance owner/);
  await expect(field(page, "Send results to").getByRole("option")).toHaveText([/conversation/, "Opened"]);
  await expect(destination(page, /Models|Users|Plugins|Audit log|General/)).toHaveCount(0);
  await expectSound(page);

  await page.goto("/settings/users");
  await expect(page.getByText("This needs the admin role.")).toBeVisible();
});

test("a member with no grant is led nowhere forbidden, and is told what is missing", async ({
  page,
  context,
  site,
}) => {
  await become(context, site, await addPerson(site, "member", { grants: [] }));
  await page.goto("/");
  await expect(page.getByText("Member", { exact: true })).toBeVisible();
  await expect(page).not.toHaveURL(AUTOMATION);
  await expect(page.locator(`a[href^="${AUTOMATION}"]`)).toHaveCount(0);
  await page.goto(`${AUTOMATION}/jobs/new`);
  await expect(page.getByText("Scheduling needs the cronjob grant")).toBeVisible();
  await expectSound(page);
});

test("an admin only pauses and resumes an instance job, and cannot change the owner", async ({
  page,
  context,
  site,
}) => {
  await addWebhook(site, "Closed");
  const id = await addJob(site, { name: "Shared", scope: "instance" });
  await become(context, site, await addPerson(site, "admin"));
  await page.goto(AUTOMATION);
  await press(page, "Actions for Shared");
  await expect(page.getByRole("menuitem", { disabled: false })).toHaveText(["Pause"]);
  await page.getByRole("menuitem", { name: "Pause" }).click();
  await expect(rowOf(page, "Shared")).toContainText("Paused");
  await pickFromMenu(page, "Shared", "Resume");
  await expect(rowOf(page, "Shared")).toContainText("Active");

  await follow(page, "New job");
  await expect(page.getByRole("option", { name: /Closed.*not opened/ })).toBeDisabled();
  await page.goto(`${AUTOMATION}/jobs/${id}/edit`);
  await expect(page.getByText("Only the instance owner creates, changes and runs")).toBeVisible();
  await page.goto(`/settings/users?q=${OWNER.email}`);
  await page.getByRole("row").getByRole("link").click();
  await expect(page.getByRole("button", { name: "Manage" })).toBeDisabled();
});

test("a one-shot that came due without its right is held, and says which", async ({
  page,
  context,
  site,
}) => {
  const admin = await addPerson(site, "admin", { grants: ["cronjob", "host"] });
  await become(context, site, admin);
  const data = { name: "Once", schedule: "in 1d", message: "Hello", check: "echo work" };
  const made = await context.request.post("/api/v1/jobs", { data, headers: { origin: site.instance.url } });
  await site.api.delete(`/users/${admin.id}/grants/host`);
  await reachSlot(site, ((await made.json()) as { id: string }).id);

  await page.goto(`${AUTOMATION}?status=held`);
  await expect(rowOf(page, "Once")).toContainText(/host grant.*Held/);
  await follow(page, "Once");
  await expect(page.getByText("This job is held")).toBeVisible();
});

test("with its plugin off or gone, Automation says so and leads an admin to Plugins", async ({ page }) => {
  await page.goto("/settings/plugins");
  await pickFromMenu(page, "cronjob", "Disable");
  await press(page, "Disable");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(destination(page, "Automation")).toHaveCount(0);
  await page.goto(AUTOMATION);
  await expect(page.getByRole("heading", { name: "Scheduling is turned off" })).toBeVisible();

  await follow(page, "Open Plugins");
  await pickFromMenu(page, "cronjob", "Enable");
  await expect(destination(page, "Automation")).toBeVisible();
  await pickFromMenu(page, "cronjob", "Uninstall");
  await press(page, "Uninstall");
  await press(page.getByRole("list", { name: "Available" }), "Install cronjob");
  await expect(page.getByText("Every plugin is installed.")).toBeVisible();
  await expect(destination(page, "Automation")).toBeVisible();
});

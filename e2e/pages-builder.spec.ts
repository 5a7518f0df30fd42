import { expect, type Page } from "@playwright/test";
import { choose, expectFault, field, fill, follow, nextSlots, press } from "./pages/controls";
import { addJob } from "./pages/records";
import { AUTOMATION, signIn, test } from "./pages/site";

const NEW_JOB = `${AUTOMATION}/jobs/new`;

const MODES: { mode: string; build: (page: Page) => Promise<unknown>; schedule: string }[] = [
  { mode: "Interval", build: (page) => fill(page, { Every: "90" }), schedule: "every 90m" },
  { mode: "Hourly", build: (page) => fill(page, { "Minutes past the hour": "5" }), schedule: "hourly :05" },
  { mode: "Daily", build: (page) => fill(page, { Time: "07:30" }), schedule: "daily 07:30" },
  { mode: "Weekdays", build: (page) => fill(page, { Time: "18:00" }), schedule: "weekdays 18:00" },
  { mode: "Weekly", build: (page) => press(page, "Sun"), schedule: "weekly mon,sun 09:00" },
  {
    mode: "Monthly",
    build: (page) => field(page, "Day of the month").selectOption("Last day"),
    schedule: "monthly last 09:00",
  },
  {
    mode: "Once",
    build: async (page) => {
      await field(page, "Run").selectOption("At a time");
      await fill(page, { Date: "2999-06-14" });
    },
    schedule: "at 2999-06-14T09:00",
  },
  { mode: "Advanced", build: (page) => fill(page, { Schedule: "0 9 * * mon#2" }), schedule: "0 9 * * mon#2" },
];

for (const { mode, build, schedule } of MODES) {
  test(`${mode} mode previews, saves and reopens “${schedule}”`, async ({ page, site }) => {
    await page.goto(NEW_JOB);
    await choose(page, "Send a message");
    await fill(page, { Name: mode, Message: "Ding" });
    await choose(page, mode);
    await build(page);
    const { description } = await site.api.post<{ description: string }>("/schedules/preview", {
      schedule,
      timezone: "UTC",
    });
    const preview = page.getByRole("region", { name: "Schedule preview" });
    await expect(preview).toContainText(description);
    await expect(nextSlots(page)).toHaveCount(mode === "Once" ? 1 : 5);

    await press(page, "Create job");
    await expect(page.getByRole("code")).toHaveText(schedule);
    await follow(page, "Edit");
    await expect(page.getByRole("radio", { name: mode })).toBeChecked();
    await expect(preview).toContainText(description);
  });
}

test("a new job starts in the person's zone where it differs from the instance's", async ({ page, site }) => {
  await page.goto(NEW_JOB);
  await expect(field(page, "Time zone")).toHaveValue("");
  await site.api.patch("/me", { timezone: "Asia/Tokyo" });
  await page.reload();
  await expect(field(page, "Time zone")).toHaveValue("Asia/Tokyo");
  await expect(nextSlots(page).first().locator("time")).toHaveAttribute("datetime", /T00:00:00/);
});

test("a bad schedule, zone or range of hours is explained while it is typed", async ({ page }) => {
  await page.goto(NEW_JOB);
  await fill(page, { "Active hours": "12-14" });
  await expectFault(field(page, "Active hours"), /exclude every slot/);
  await fill(page, { "Time zone": "Berlin" });
  await expectFault(field(page, "Time zone"), /Europe\/Berlin/);
  await choose(page, "Advanced");
  await fill(page, { Schedule: "0 0 30 2 *" });
  await expectFault(field(page, "Schedule"), /never/);
  await expect(nextSlots(page)).toHaveCount(0);
});

test("a refusal unfolds and focuses its field, and all that was typed is kept", async ({
  page,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  await page.goto(NEW_JOB);
  await page.getByText("More options").click();
  await page.getByText("Tools and files").click();
  const typed = { Prompt: "A prompt that took long to write.", Check: "true", Timeout: "0" };
  await fill(page, typed);
  await page.getByText("More options").click();

  await press(page, "Create job");
  await expectFault(field(page, "Name"), /Give it a name/);
  await fill(page, { Name: "Careful" });
  await expect(field(page, "Name")).toHaveAttribute("aria-invalid", "false");
  await press(page, "Create job");
  await expectFault(field(page, "Timeout"), /from 1 to 86,400/);
  await expect(field(page, "Timeout")).toBeFocused();
  for (const [label, value] of Object.entries(typed)) await expect(field(page, label)).toHaveValue(value);
});

test("two edits of one job end in a conflict, and neither is lost", async ({ page, site, consoleWatch }) => {
  consoleWatch.allowFailedRequests(409);
  const id = await addJob(site, { name: "Shared" });
  await page.goto(`${AUTOMATION}/jobs/${id}/edit`);
  await fill(page, { Prompt: "Mine" });
  await site.api.patch(`/jobs/${id}`, { schedule: "every 4d" });

  await press(page, "Save changes");
  await expect(page.getByText("What changed: schedule.")).toBeVisible();
  await press(page, "Keep my changes");
  await expect(field(page, "Every")).toHaveValue("4");
  await press(page, "Save changes");
  await expect(page.getByRole("heading", { name: "Shared" })).toBeVisible();
  expect(await site.api.get(`/jobs/${id}`)).toMatchObject({ prompt: "Mine", schedule: "every 4d" });
});

test("a draft outlives a reload and an expired sign-in, but not a save or a sign-out", async ({
  page,
  context,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(401);
  await page.goto(NEW_JOB);
  await fill(page, { Name: "Drafted", Prompt: "A prompt that took long to write." });
  await choose(page, "Weekly");
  await context.clearCookies();
  await page.reload();
  await signIn(page);
  await expect(page.getByRole("radio", { name: "Weekly" })).toBeChecked();
  await press(page, "Create job");
  await expect(page.getByRole("heading", { name: "Drafted" })).toBeVisible();

  await page.goto(NEW_JOB);
  await expect(field(page, "Name")).toHaveValue("");
  await fill(page, { Name: "Left behind" });
  await press(page, "Sign out");
  await signIn(page);
  await follow(page, "New job");
  await expect(field(page, "Name")).toHaveValue("");
});

test("a restored edit still meets a change made meanwhile, and can be discarded", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(409);
  const id = await addJob(site, { name: "Shared" });
  await page.goto(`${AUTOMATION}/jobs/${id}/edit`);
  await fill(page, { Prompt: "Mine" });
  await site.api.patch(`/jobs/${id}`, { prompt: "Theirs" });
  await page.reload();
  await expect(field(page, "Prompt")).toHaveValue("Mine");
  await press(page, "Save changes");
  await expect(page.getByText("What changed: prompt.")).toBeVisible();
  await press(page, "Discard draft");
  await expect(field(page, "Prompt")).toHaveValue("Theirs");
});

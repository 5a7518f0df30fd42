import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import {
  choose,
  expectFault,
  field,
  fill,
  find,
  follow,
  nextSlots,
  pickFromMenu,
  press,
} from "./pages/controls";
import { addJob, runToEnd } from "./pages/records";
import { AUTOMATION, test } from "./pages/site";
import { icsOf } from "./support/ics";

const NEW_JOB = `${AUTOMATION}/jobs/new`;
const YEAR = new Date().getUTCFullYear() + 1;

test("holidays from a file and typed limits show in the preview, are saved, and a slot can be skipped", async ({
  page,
}) => {
  await page.goto("/settings/holidays");
  await press(page, "Add calendar");
  const ics = icsOf("SUMMARY:Christmas Day\nDTSTART;VALUE=DATE:20201225\nRRULE:FREQ=YEARLY");
  await field(page, "Or add those of an ICS file").setInputFiles({
    name: "holidays.ics",
    mimeType: "text/calendar",
    buffer: Buffer.from(ics),
  });
  await expect(field(page, "Dates")).toHaveValue(new RegExp(`${YEAR}-12-25 # Christmas Day`));
  await press(page, "Save calendar");
  await expect(page.getByRole("list", { name: "Holiday calendars" })).toContainText("dates to come");

  await page.goto(NEW_JOB);
  await choose(page, "Send a message");
  await fill(page, { Name: "Advent", Message: "Ding" });
  await page.getByText("Start, end, dates to skip").click();
  await fill(page, { Start: `03/04/${YEAR}` });
  await expectFault(field(page, "Start"), /day or its month first/);
  await fill(page, {
    Start: `22 Dec ${YEAR}`,
    End: `Dec 27, ${YEAR}`,
    "Skip these dates": `23-24 Dec ${YEAR}`,
  });
  await field(page, "Skip holidays").selectOption("Public holidays");
  const slots = [/22 Dec/, /26 Dec/, /27 Dec/];
  await expect(nextSlots(page)).toHaveText(slots);
  await expectSound(page);

  await press(page, "Create job");
  await expect(page.getByText("Not on the dates of “Public holidays”")).toBeVisible();
  await expect(nextSlots(page)).toHaveText(slots);
  await pickFromMenu(page, "Advent", "Skip next slot");
  await expect(nextSlots(page)).toHaveText(slots.slice(1));
  await follow(page, "Edit");
  await expect(field(page, "End")).toHaveValue(`${YEAR}-12-27`);
  await expect(nextSlots(page)).toHaveText(slots.slice(1));
  await press(page, "Save changes");
  await press(page, "Undo the skip");
  await expect(nextSlots(page)).toHaveText(slots);
});

test("a job with only triggers shows its URL once, and its runs say what started them", async ({
  page,
  site,
  request,
  consoleWatch,
}) => {
  consoleWatch.allowFailedRequests(400);
  const first = await addJob(site, { name: "Build", message: "Build 7 passed" });
  await page.goto(NEW_JOB);
  await choose(page, "Send a message");
  await fill(page, { Name: "Announce", Message: "News:" });
  await choose(page, "Trigger");
  await press(page, "Create job");
  await expect(page.getByText("A job needs a schedule, or a trigger")).toBeVisible();
  await find(page, "After another job", "Build");
  await page.getByRole("checkbox", { name: "On a call to a secret URL" }).check();
  await press(page, "Create job");

  const url = await field(page, "Webhook URL").inputValue();
  expect((await request.get(url)).status()).toBe(405);
  expect((await request.post(url, { data: "<b>v2</b> is out" })).status()).toBe(202);
  await expect(page.getByRole("row").filter({ hasText: "by webhook" })).toContainText("Succeeded");
  await expectSound(page);
  await page.reload();
  await press(page, "New URL");
  await expect(field(page, "Webhook URL")).toHaveCount(0);
  await press(page, "Make a new URL");
  await expect(field(page, "Webhook URL")).not.toHaveValue(url);
  expect((await request.post(url)).status()).toBe(404);

  await runToEnd(site, first);
  await page.getByRole("row").filter({ hasText: "after “Build”" }).getByRole("link").click();
  await expect(page.getByRole("listitem").filter({ hasText: "“Build” succeeded" })).toContainText(
    "Build 7 passed",
  );
  await follow(page, "View that run");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Build");
});

test("the calendar groups a job that runs every minute, keeps its state in the URL, and leads to runs", async ({
  page,
  site,
}) => {
  await addJob(site, { name: "Poll", schedule: "every 1m", message: "Ping", startsAt: "tomorrow" });
  const report = await addJob(site, { name: "Report", message: "Done" });
  const run = await runToEnd(site, report);
  await page.goto(AUTOMATION);
  await follow(page, "Calendar");
  await page.getByRole("link", { name: /^Report \d\d:\d\d succeeded/ }).click();
  await expect(page).toHaveURL(new RegExp(run));

  await page.goBack();
  await press(page, "Next week");
  await expect(page.getByRole("link", { name: "Poll 1,440 to come" })).toHaveCount(7);
  await choose(page, "Month");
  await expect(page.getByRole("list", { name: "Days" })).toContainText("1,440 to come");
  await expectSound(page);
  await choose(page, "Day");
  await expect(page.getByRole("link", { name: "Poll 60 to come" })).toHaveCount(24);

  await find(page, "Job", "Report");
  await press(page, "Today");
  await expect(page).not.toHaveURL(/date=/);
  await page.reload();
  await expect(page.getByRole("list", { name: "Hours" }).getByRole("link")).toHaveText([/Report/]);
  await field(page, "Outcome").selectOption("Failed");
  await expect(page.getByText("no run or slot that matches the filters")).toBeVisible();
  await follow(page, "Open this day in History");
  await expect(page.getByText("No run matches")).toBeVisible();
});

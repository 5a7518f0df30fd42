import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { canHaveSandbox } from "@/lib/checks/sandbox/prepare";
import { expectSound } from "./pages/audit";
import { field, fill, find, follow, pickFromMenu, press } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { AUTOMATION, OWNER, test } from "./pages/site";
import { toolCall } from "./stand-ins/model";

test("a member's job keeps a report file in their project", async ({ page, site }) => {
  test.skip(!canHaveSandbox(), "The sandbox needs Linux.");
  const teammate = await addPerson(site, "member");
  await become(page.context(), site, await addPerson(site, "member", { grants: ["cronjob", "workspace"] }));
  await page.goto("/settings/projects");
  await expect(page.getByText("No projects yet")).toBeVisible();
  await press(page, "New project");
  await fill(page, { Name: "Sales" });
  await expect(field(page, "Kind")).toBeDisabled();
  await press(page, "Create project");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  const address = page.url();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "orders.csv", mimeType: "text/csv", buffer: Buffer.from("tea,3\ncake,4\n") });
  await expect(page.getByRole("list", { name: "Files" })).toContainText("orders.csv");

  await page.goto(`${AUTOMATION}/jobs/new`);
  await page.getByText("Tools and files").click();
  await expect(field(page, "Check")).toBeDisabled();
  await field(page, "Project").selectOption("Sales (sandbox)");
  await fill(page, {
    Name: "Sales report",
    Prompt: "Add today's total to the report.",
    Check: "wc -l orders.csv",
  });
  await press(page, "Create job");
  await expect(page.getByRole("link", { name: "Sales", exact: true })).toBeVisible();
  for (const day of ["Monday", "Tuesday"]) {
    site.model.replyNext(
      toolCall("RunCommand", { command: "awk -F, '{ sum += $2 } END { print sum }' orders.csv" }),
      ({ messages }) =>
        toolCall("WriteFile", {
          path: "reports/totals.html",
          content: `<b>${day}: ${/\d+/.exec(messages.at(-1)!.text)?.[0]}</b>\n`,
          append: true,
        }),
      `${day} is in the report.`,
    );
    await press(page, "Run now");
    await expect(page.getByText(`${day} is in the report.`)).toBeVisible();
  }
  expect(
    site.model.requests
      .at(-1)
      ?.messages.map(({ text }) => text)
      .join(),
  ).toContain("2 orders.csv");

  await page.goto(address);
  await follow(page, "reports");
  await press(page, "totals.html");
  const report = "<b>Monday: 7</b>\n<b>Tuesday: 7</b>\n";
  await expect(page.getByRole("dialog")).toContainText(report);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual([
    "totals.html",
    report,
  ]);
  await press(page, "Close");
  await follow(page, "All files");
  await press(page, "Add member");
  await find(page, "Person", teammate.email);
  await press(page, "Add");
  await expect(page.getByRole("list", { name: "Members" })).toContainText(teammate.email);
  await expect(page.getByRole("button", { name: "Allow network" })).toBeDisabled();
  await expectSound(page);
  await pickFromMenu(page, "orders.csv", "Delete");
  await press(page, "Delete");
  await expect(page.getByRole("list", { name: "Files" }).getByRole("listitem")).toHaveCount(1);

  await page.goto("/chat");
  await field(page, "Project").selectOption("Sales (sandbox)");
  site.model.replyNext(
    toolCall("RunCommand", { command: "ls reports" }),
    ({ messages }) => `Found ${/\w+\.html/.exec(messages.at(-1)!.text)?.[0]}`,
  );
  await field(page, "Message").fill("What is there?");
  await press(page, "Send");
  await expect(page.getByRole("log")).toContainText("Found totals.html");

  await become(page.context(), site, OWNER);
  await page.goto("/settings/projects");
  await expectSound(page);
  await follow(page, "Sales");
  await expect(page.getByText("Only its members see its files")).toBeVisible();
  await press(page, "Allow network");
  await expect(page.getByRole("dialog")).toContainText("localhost");
  await press(page, "Allow");
  await expect(page.getByRole("button", { name: "Close network" })).toBeVisible();

  await become(page.context(), site, teammate);
  await page.goto(address);
  await pickFromMenu(page, "Sales", "Leave");
  await press(page, "Leave");
  await expect(page.getByText("No projects yet")).toBeVisible();
});

import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { field, fill, press } from "./pages/controls";
import { addJob, addWebhook, runToEnd } from "./pages/records";
import { AUTOMATION, test } from "./pages/site";
import { heldReply, toolCall } from "./stand-ins/model";
import { costing } from "./support/usage";

test("a job is tried in the builder, saved with a budget, and stopped by it", async ({ page, site }) => {
  await addWebhook(site, "Hook");
  await page.goto(`${AUTOMATION}/jobs/new`);
  await fill(page, { Name: "Digest", Prompt: "Summarise the news." });
  await page.getByRole("combobox").filter({ hasText: "Hook" }).selectOption({ label: "Hook" });
  await page.getByText(/30 runs a month, about \$0\.07/).click();
  await fill(page, { "Tokens a month": "10,000", "Cost a month": "$2" });
  await page.locator("summary", { hasText: "Limits" }).click();
  await page.getByLabel("End after").fill("12");
  await expect(page.getByText(/12 runs a month/)).toBeVisible();

  site.model.replyNext(
    costing(900, 30, toolCall("SaveMemory", { text: "Told of the bridge." })),
    costing(950, 60, { content: "The **bridge** is open." }),
  );
  await press(page, "Dry run");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/The bridge is open.*On “Hook”.*SaveMemory.*Shown, not done/s);
  await dialog.getByText("Exact prompt").click();
  await expect(dialog.getByText("Summarise the news.")).toBeVisible();
  await expectSound(page);
  await press(dialog, "Done");
  expect(site.receiver.log.filter(({ body }) => body.includes("bridge"))).toEqual([]);

  await press(page, "Create job");
  await expect(page.getByRole("meter", { name: "Cost this month" })).toHaveAttribute(
    "aria-valuetext",
    "$0.00 of $2.00",
  );
  const id = page.url().split("/").at(-1)!;
  site.model.replyNext(costing(9000, 900));
  await runToEnd(site, id);
  await runToEnd(site, id);
  await page.goto("/alerts");
  await expect(page.getByText("monthly budget of 10,000 tokens has 100 tokens left")).toBeVisible();
});

test("an edit of a job's memory meets what a run wrote meanwhile, and a dry run can be cancelled", async ({
  page,
  site,
}) => {
  const id = await addJob(site, { name: "Notes", budget: { tokensPerMonth: 50_000, costPerRun: 0.05 } });
  await page.goto(`${AUTOMATION}/jobs/${id}`);
  await press(page, "Edit memory");
  await field(page, "Note").fill("Mine");
  site.model.replyNext(costing(9000, 900, toolCall("SaveMemory", { text: "The run's note" })));
  await runToEnd(site, id);
  await expect(page.getByRole("dialog")).toContainText("The run's note", { timeout: 15_000 });
  await press(page, "Keep my text");
  await press(page, "Save memory");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("Mine")).toBeVisible();

  const asked = site.model.requests.length;
  site.model.replyNext(() => heldReply().reply);
  await press(page, "Dry run");
  await expect(page.getByRole("dialog")).toContainText("Running…");
  await expect.poll(() => site.model.requests.length).toBe(asked + 1);
  await press(page, "Cancel dry run");
  await expect
    .poll(() => site.api.get("/audit?subject=dry-run&limit=1"))
    .toMatchObject({ items: [{ after: { status: "cancelled" } }] });
});

test("Usage shows known and unknown cost, and exports it", async ({ page, site }) => {
  site.model.replyNext(costing(12_000, 800), costing(3000, 200));
  await runToEnd(site, await addJob(site, { name: "Priced", scope: "instance" }));
  await runToEnd(
    site,
    await addJob(site, { name: `=${"Unbroken".repeat(12)}`, model: "local/large", scope: "instance" }),
  );
  await page.goto("/settings/usage?scope=instance");
  const jobs = page.getByRole("table", { name: "By job" });
  await expect(jobs.getByRole("row", { name: /Priced/ })).toContainText("$0.0128");
  await expect(jobs.getByRole("row", { name: /=Unbroken/ })).toContainText("Unknown");
  await expect(page.locator(".recharts-bar-rectangle path")).not.toHaveCount(0);
  await expectSound(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  expect(await text(await (await download).createReadStream())).toContain(",'=Unbroken");
  await page.getByRole("radio", { name: "Everyone" }).click();
  await expect(page.getByRole("table", { name: "By account" })).toBeVisible();
  await expect(jobs).toHaveCount(0);
  await press(page, "Previous month");
  await expect(page.getByText("Nothing used in this month")).toBeVisible();
});

import { expect } from "@playwright/test";
import { field, find, follow, press, rowOf } from "./pages/controls";
import { addJob, addWebhook, runToEnd } from "./pages/records";
import { AUTOMATION, test } from "./pages/site";
import { modelError } from "./stand-ins/model";

test("Run now shows live, and Cancel stops it", async ({ page, site }) => {
  const id = await addJob(site, { name: "Slow", check: "tail -f /dev/null" });
  await page.goto(`${AUTOMATION}/jobs/${id}`);
  await press(page, "Run now");
  await expect(rowOf(page, "Slow")).toContainText("Running");
  await expect(page.getByRole("button", { name: "Run now" })).toBeDisabled();

  await follow(page, "Slow");
  await press(page, "Cancel run");
  await expect(page.getByRole("heading", { name: "Cancelled" })).toBeVisible();
  expect(await site.api.get(`/runs?jobId=${id}`)).toMatchObject({ items: [{ status: "cancelled" }] });
});

test("History explains each outcome, and filters by job, outcome and day", async ({ page, site }) => {
  const id = await addJob(site, { name: "Poll", check: "true" });
  await runToEnd(site, id);
  await site.api.patch(`/jobs/${id}`, { check: "echo no such host >&2; exit 2" });
  await runToEnd(site, id);
  await page.goto(`${AUTOMATION}/history`);
  await find(page, "Job", "Poll");
  await expect(rowOf(page, "Poll")).toContainText([
    /Check failed.*no such host/,
    /Nothing new.*found no work/,
  ]);

  await field(page, "Outcome").selectOption("Nothing new");
  await expect(page).toHaveURL(/outcome=nothing-new/);
  await expect(rowOf(page, "Poll")).toHaveText([/Skipped/]);
  await page.getByRole("textbox", { name: "to" }).fill("2020-01-01");
  await expect(page.getByText("No run matches")).toBeVisible();
});

test("a result that the webhook refused is resent without the model", async ({ page, site }) => {
  site.receiver.answerAlways({ status: 410 });
  const run = await runToEnd(
    site,
    await addJob(site, { name: "Sent", notifyChannelId: await addWebhook(site, "Hook") }),
  );
  const modelCalls = site.model.requests.length;
  await page.goto(`${AUTOMATION}/runs/${run}`);
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText(/Hook.*410/);

  site.receiver.answerAlways({ status: 200 });
  await press(page, "Resend");
  await expect(page.getByRole("heading", { name: "Delivered: Hook" })).toBeVisible();
  expect(site.model.requests).toHaveLength(modelCalls);
});

test("hostile Markdown stays text, and fetches nothing", async ({ page, site }) => {
  const pixel = `${site.receiver.origin}/pixel.png`;
  const script = "<script>document.title = 'taken'</script>";
  site.model.replyAlways(
    `**Bold**\n\n${script}\n\n<img src="${pixel}">\n\n![chart](${pixel})\n\n[Click](javascript:alert(1))`,
  );
  const run = await runToEnd(site, await addJob(site, { name: "Hostile" }));
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));

  await page.goto(`${AUTOMATION}/runs/${run}`);
  const result = page.locator(".markdown");
  await expect(result.locator("strong")).toHaveText("Bold");
  await expect(result).toContainText(script);
  await expect(result).toContainText("[Image: chart]");
  await expect(result.locator("script, img, a")).toHaveCount(0);
  expect(requested.filter((url) => !url.startsWith(site.instance.url))).toEqual([]);
});

test("a result and an alert are unread until they are read", async ({ page, site }) => {
  site.model.replyAlways(modelError(400, "The prompt is too long."));
  await runToEnd(site, await addJob(site, { name: "Fragile" }));
  await page.goto("/chat");
  const conversation = page.getByRole("link", { name: "Fragile" });
  await expect(conversation).toContainText("1 unread");
  await conversation.click();
  await expect(page.getByRole("article")).toContainText("The prompt is too long.");

  await expect(conversation).not.toContainText("unread");

  const alerts = page.getByRole("navigation").getByRole("link", { name: "Alerts" });
  await expect(alerts).toContainText("unread");
  await alerts.click();
  await expect(page.getByRole("heading", { name: "Fragile" })).toBeVisible();
  await press(page, "Mark all as read");
  await expect(alerts).toHaveText("Approvals & alerts");
});

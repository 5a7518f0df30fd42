import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { choose, expectFault, field, fill, follow, press, rowOf } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { AUTOMATION } from "./pages/site";
import { test } from "./pages/web";
import { toolCall } from "./stand-ins/model";
import { MAIL_PASSWORD, startDovecot } from "./support/dovecot";

test("a member sets up a page watch with no shell and no cron, and is told of a change", async ({
  page,
  context,
  site,
  web,
}) => {
  const offer = (price: number) =>
    web.serve("/kettle", `<nav>Shop</nav><div id="offer"><h1>Kettle</h1><p>Now ${price} €</div>`);
  await become(context, site, await addPerson(site, "member"));
  await page.goto(`${AUTOMATION}/jobs/new`);

  await choose(page, "Send a message");
  await fill(page, { Name: "Kettle", Message: "The offer changed." });
  await field(page, "Watch").selectOption("A page changes");
  await fill(page, { Address: offer(20), "Part of the page": "#price" });
  await press(page, "Test");
  await expect(page.getByText("The selector “#price” matches nothing on the page.")).toBeVisible();
  await fill(page, { "Part of the page": "#offer" });
  await press(page, "Test");
  await expect(page.getByRole("region", { name: "What the watch sees" })).toHaveText("Kettle Now 20 €");
  await expectSound(page);
  await press(page, "Create job");

  await expect(page.getByText(`Changes to #offer on ${offer(20)}`)).toBeVisible();
  await expect(page.getByRole("code")).toHaveText("every 15m");
  await press(page, "Run now");
  await expect(page.getByText(/This first look set the baseline/)).toBeVisible();
  offer(15);
  await press(page, "Run now");
  await expect(page.getByText(/^The offer changed\..*15 €/)).toBeVisible();
  await page.getByRole("row").filter({ hasText: "Succeeded" }).getByRole("link").click();
  await expect(page.getByRole("list", { name: "Timeline" }).getByRole("code")).toHaveText(
    "Kettle - Now 20 € + Now 15 €",
  );
  await expectSound(page);

  await page.goto(AUTOMATION);
  await expect(rowOf(page, "Kettle")).toContainText(`${web.host} (page)`);
});

test("a mail watch asks for its password, keeps it out of the draft, and never shows it again", async ({
  page,
  site,
  consoleWatch,
}) => {
  const dovecot = await startDovecot();
  try {
    const server = `127.0.0.1:${dovecot.port}`;
    await site.api.patch("/settings", { allowedPrivateHosts: [server] });
    await page.goto(`${AUTOMATION}/jobs/new`);
    await fill(page, { Name: "Inbox", Prompt: "Sum up what is urgent." });
    await field(page, "Watch").selectOption("New mail arrives");
    await fill(page, { "IMAP server": `imap://${server}`, "User name": "member@example.com" });
    consoleWatch.allowFailedRequests(400);
    await press(page, "Create job");
    await expectFault(field(page, "App password"), /app password/);
    await fill(page, { "App password": MAIL_PASSWORD });
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(MAIL_PASSWORD);
    await press(page, "Create job");
    await press(page, "Run now");
    await expect(page.getByText(/set the baseline/)).toBeVisible();

    const mailbox = await dovecot.signIn("member@example.com");
    await mailbox.append("INBOX", "From: shop@example.com\r\nSubject: Invoice 7\r\n\r\nIt is due on Friday.");
    mailbox.close();
    await follow(page, "Edit");
    await expect(field(page, "App password")).toHaveValue("");
    await press(page, "Test");
    await expect(page.getByRole("region", { name: "What the watch sees" })).toContainText("Invoice 7");
    await press(page, "Save changes");
    await press(page, "Run now");
    await page.getByRole("row").filter({ hasText: "Succeeded" }).getByRole("link").click();
    await expect(page.getByRole("region", { name: "What was new" })).toContainText("It is due on Friday.");
  } finally {
    await site.api.patch("/settings", { allowedPrivateHosts: null });
    await dovecot.close();
  }
});

test("an admin sets up search, and the morning-brief skill reads a feed and a calendar", async ({
  page,
  site: { api, model },
  web,
}) => {
  web.serve("/search", {
    body: JSON.stringify({ results: [{ title: "Sun", url: "https://example.com/", content: "Warm" }] }),
  });
  await page.goto("/settings/plugins");
  await follow(page, "Settings of web");
  await field(page, "Service").selectOption("SearXNG");
  await fill(page, { Address: `${web.origin}/search?q=pasted` });
  await press(page, "Test");
  await expect(page.getByText("A search for “weather” gave 1 result.")).toBeVisible();
  await expectSound(page);
  await press(page, "Save");
  await expect(page.getByText("Search: saved.")).toBeVisible();

  await api.patch("/me", { timezone: "Asia/Tokyo" });
  const feed = web.serve("/news.xml", {
    body: '<rss version="2.0"><channel><item><title>Bridge reopens</title></item></channel></rss>',
  });
  const event = ["DTSTART:20200106T003000Z", "RRULE:FREQ=DAILY", "SUMMARY:Stand-up"];
  const calendar = web.serve("/work.ics", {
    body: ["BEGIN:VCALENDAR", "BEGIN:VEVENT", ...event, "END:VEVENT", "END:VCALENDAR"].join("\r\n"),
  });
  model.replyNext(
    toolCall("ReadCalendar", { url: calendar, days: 1 }),
    toolCall("ReadFeed", { url: feed }),
    ({ messages }) =>
      messages.flatMap(({ role, text }) => (role === "tool" && text.match(/^- .*/m)) || []).join("\n"),
  );
  await page.goto(`${AUTOMATION}/jobs/new`);
  await choose(page, "Run a skill");
  await field(page, "Skill").selectOption("morning-brief");
  await fill(page, { Name: "Morning briefing", Parameters: `${calendar}\n${feed}` });
  await press(page, "Create job");
  await press(page, "Run now");
  await page.getByRole("row").filter({ hasText: "Succeeded" }).getByRole("link").click();
  await expect(
    page.getByRole("listitem").filter({ hasText: /^\w+ \d+ \w+ \d+, 09:30: Stand-up$/ }),
  ).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /^Bridge reopens$/ })).toBeVisible();
  expect(model.requests.at(-1)).toMatchObject({
    instructions: expect.stringContaining("# Morning brief"),
    tools: expect.arrayContaining(["WebSearch"]),
  });
});

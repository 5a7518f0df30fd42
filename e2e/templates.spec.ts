import { expect, type Page } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { expectFault, field, fill, follow, press } from "./pages/controls";
import { addPerson, become } from "./pages/people";
import { AUTOMATION } from "./pages/site";
import { test } from "./pages/web";
import { toolCall, type ModelStandIn } from "./stand-ins/model";
import { runBelfry } from "./support/belfry-process";
import { MAIL_PASSWORD, startDovecot } from "./support/dovecot";
import { icsOf } from "./support/ics";

async function pick(page: Page, title: string): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
}

async function create(page: Page, title: string, answers: Record<string, string>): Promise<void> {
  await page.goto(`${AUTOMATION}/jobs/new`);
  await pick(page, title);
  await fill(page, answers);
  await press(page, "Create job");
}

async function expectBaseline(page: Page): Promise<void> {
  await expect(page.getByText(/set the baseline/)).toBeVisible();
}

async function expectResult(page: Page, result: RegExp): Promise<void> {
  await press(page, "Run now");
  await expect(page.getByRole("row").filter({ hasText: "Succeeded" })).toContainText(result);
}

/** Reads the addresses that the job's prompt gives, in turn, and answers with the first item of each. */
function readSources(model: ModelStandIn, ...tools: string[]): void {
  model.replyNext(
    ...tools.map((tool, index): Parameters<ModelStandIn["replyNext"]>[0] => ({ messages }) => {
      const prompt = messages.findLast(({ role }) => role === "user")?.text;
      return toolCall(tool, { url: prompt?.match(/http:\S+/g)?.[index] });
    }),
    ({ messages }) =>
      messages.flatMap(({ role, text }) => (role === "tool" && text.match(/(?<=^- ).*/m)) || []).join("; "),
  );
}

test("a member with no model tools gets results from the stand-up, page and uptime templates", async ({
  page,
  context,
  site,
  web,
  consoleWatch,
}) => {
  const member = await addPerson(site, "member");
  await become(context, site, member);
  const asked = site.model.requests.length;
  const channel = { name: "Team", kind: "webhook", config: { url: `${web.origin}/hook` } };
  web.serve("/hook", "");
  const headers = { origin: site.instance.url };
  await expect(await context.request.post("/api/v1/channels", { data: channel, headers })).toBeOK();

  await page.goto(AUTOMATION);
  await expect(page.getByText("No jobs yet")).toBeVisible();
  await expectSound(page);
  await pick(page, "Morning briefing");
  await expect(page.getByText(/needs the web grant, which an admin can give/)).toBeVisible();
  await expectSound(page);
  await press(page, "Back");
  await expect(field(page, "Name")).toBeVisible();

  await pick(page, "Stand-up message");
  await expect(field(page, "Message")).toBeFocused();
  await fill(page, { Time: "10:15" });
  await field(page, "Send results to").selectOption("Team");
  await press(page, "Create job");
  await expect(page.getByText("weekdays 10:15")).toBeVisible();
  await expectResult(page, /Stand-up time/);
  await expect.poll(() => web.log.find(({ path }) => path === "/hook")?.body).toContain("Stand-up time");

  const offer = (price: number) => web.serve("/kettle", `<nav>${price}</nav><p id="price">Now ${price} €`);
  consoleWatch.allowFailedRequests(400);
  await create(page, "Page watch", { "Part of the page": "#price" });
  await expectFault(field(page, "Address"), /needs an answer/);
  await fill(page, { Address: ` ${offer(20)} ` });
  await field(page, "Address").press("Enter");
  await expectBaseline(page);
  offer(15);
  await expectResult(page, /The page has changed.*Now 15 €/);

  await create(page, "Uptime watch", { Address: web.serve("/health", "OK") });
  await expectBaseline(page);
  web.serve("/health", { status: 503 });
  await expectResult(page, /is down/);
  expect(site.model.requests).toHaveLength(asked);
  await site.api.patch(`/users/${member.id}`, { disabled: true });
});

test("the briefing and the repository report read their sources", async ({ page, site: { model }, web }) => {
  const atom = (title: string) => ({
    body: `<feed xmlns="http://www.w3.org/2005/Atom"><title>Feed</title><entry><id>1</id><title>${title}</title></entry></feed>`,
  });
  await create(page, "Morning briefing", {
    Calendars: web.serve("/work.ics", {
      body: icsOf("DTSTART:20200106T120000Z\nRRULE:FREQ=DAILY\nSUMMARY:Lunch"),
    }),
    "News feeds": web.serve("/news", atom("Bridge reopens")),
  });
  readSources(model, "ReadCalendar", "ReadFeed");
  await expectResult(page, /Lunch; Bridge reopens/);

  web.serve("/acme/app.atom", atom("Member pushed to main"));
  await page.goto(`${AUTOMATION}/jobs/new?template=repository-report`);
  await fill(page, { Repository: `${web.origin}/acme/app/src/branch/main` });
  await press(page, "Open in the builder");
  await expect(field(page, "Name")).toHaveValue("The week in acme/app");
  await fill(page, { Name: "Our week" });
  await press(page, "Create job");
  await expect(page.getByText("weekly fri 16:00")).toBeVisible();
  readSources(model, "ReadFeed");
  await expectResult(page, /Member pushed to main/);
});

test("the inbox watch gives new mail to the model", async ({ page, site: { api, model } }) => {
  const dovecot = await startDovecot();
  try {
    const server = `127.0.0.1:${dovecot.port}`;
    await api.patch("/settings", { allowedPrivateHosts: [server] });
    await create(page, "Inbox watch", {
      "Email address": "owner@example.com",
      "App password": MAIL_PASSWORD,
      "IMAP server": `imap://${server}`,
    });
    await expectBaseline(page);
    const mailbox = await dovecot.signIn("owner@example.com");
    await mailbox.append("INBOX", "From: shop@example.com\r\nSubject: Invoice 7\r\n\r\nIt is due on Friday.");
    mailbox.close();
    model.replyNext(({ messages }) => `Pay ${/Invoice \d/.exec(messages[0]?.text ?? "")?.[0]}.`);
    await expectResult(page, /Pay Invoice 7/);
    await follow(page, "Edit");
    await expect(field(page, "App password")).toHaveValue("");
  } finally {
    await api.patch("/settings", { allowedPrivateHosts: null });
    await dovecot.close();
  }
});

test("the command makes a job from a template", async ({ site: { instance } }) => {
  const add = (...args: string[]) => runBelfry(["cron", "add", ...args], { BELFRY_HOME: instance.home });
  const { stdout } = await add(
    "--template",
    "stand-up",
    "--answer",
    "time=4pm",
    "--answer",
    "message=a=b",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ name: "Stand-up", schedule: "weekdays 16:00", message: "a=b" });
  expect(await add("--text", "Hello")).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("Give a schedule"),
  });
});

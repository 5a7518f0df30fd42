import { expect, test as base, type Page } from "@playwright/test";
import { watchConsole } from "./pages/console";
import { choose, field, fill, follow, nextSlots, press, rowOf } from "./pages/controls";
import { OWNER } from "./pages/site";
import { startModel, type ModelStandIn } from "./stand-ins/model";
import { startWebhookReceiver, type WebhookReceiver } from "./stand-ins/webhook";
import { startInstance, type Instance } from "./support/instance";

interface World {
  instance: Instance;
  model: ModelStandIn;
  receiver: WebhookReceiver;
}

const test = base.extend<{ world: World }>({
  async world({ context }, provide) {
    const [instance, model, receiver] = await Promise.all([
      startInstance(),
      startModel(),
      startWebhookReceiver(),
    ]);
    await provide({ instance, model, receiver });
    await context.close();
    await instance.destroy();
    await Promise.all([model.close(), receiver.close()]);
  },
});

test.use({ timezoneId: "Europe/Berlin" });

async function createAccount(page: Page, { instance }: World): Promise<void> {
  await page.goto(instance.setupUrl ?? "");
  await fill(page, { Name: "Operations", Email: OWNER.email, Password: OWNER.password });
  await press(page, "Create account");
  await expect(field(page, "Time zone")).toHaveValue("Europe/Berlin");
  await press(page, "Continue");
}

async function addProvider(page: Page, { model }: World): Promise<void> {
  await field(page, "Kind").selectOption("OpenAI-compatible");
  await fill(page, { "Base URL": model.url, "API key": "a-key-for-the-stand-in", Models: "small" });
  await press(page, "Add provider");
  await expect(page.getByText("It works: small answered “OK”.")).toBeVisible();
  await page.reload();
  await follow(page, "Continue");
}

/** Resolves with the signing secret. */
async function addWebhook(page: Page, { receiver }: World): Promise<string> {
  await choose(page, "Webhook");
  await fill(page, { "Webhook URL": receiver.url, Name: "On call" });
  await press(page, "Add webhook");
  const secret = await field(page, "Signing secret").inputValue();
  await press(page, "Send a test");
  await expect(page.getByText("The test message arrived.")).toBeVisible();
  await follow(page, "Continue");
  return secret;
}

async function buildJob(page: Page): Promise<void> {
  await page.getByText("Tools and files").click();
  await fill(page, { Prompt: "Is the disk filling up?", Check: "echo 91% used", Name: "Disk watch" });
  await choose(page, "Interval");
  await field(page, "Every").fill("5");
  await field(page, "Unit").selectOption("seconds");
  await field(page, "Send results to").selectOption("On call");
  await expect(page.getByRole("region", { name: "Schedule preview" })).toContainText("Every 5 seconds");
  await expect(nextSlots(page)).toHaveCount(5);
  await press(page, "Create job");
  await expect(page.getByRole("heading", { name: "Disk watch" })).toBeVisible();
}

async function expectResult(page: Page, { receiver }: World, secret: string, text: string): Promise<void> {
  await follow(page, "Automation");
  await follow(page, "History");
  await rowOf(page, "Disk watch").filter({ hasText: text }).last().getByRole("link").click();
  const timeline = page.getByRole("list", { name: "Timeline" });
  await expect(timeline).toContainText("Its slot came");
  await expect(timeline).toContainText(text);
  await expect(timeline).toContainText("Delivered: On call");

  const sent = await receiver.waitFor(({ payload }) => page.url().endsWith(`/${payload.runId}`));
  expect(sent.payload.text).toContain(text);
  expect(sent.isSignedWith(secret)).toBe(true);
}

test("a new user sets Belfry up, and their job fires before and after a restart", async ({ page, world }) => {
  const { instance, model } = world;
  const consoleWatch = watchConsole(page);

  await test.step("create the account", () => createAccount(page, world));
  await test.step("add a provider", () => addProvider(page, world));
  const secret = await test.step("add a webhook", () => addWebhook(page, world));
  model.replyAlways("The disk is nearly full.");
  await test.step("build a job", () => buildJob(page));

  await test.step("it fires by itself", async () => {
    await expect(rowOf(page, "Disk watch").last()).toContainText("Succeeded");
    const asked = await model.waitFor(({ prompt }) => prompt.includes("Is the disk filling up?"));
    expect(JSON.stringify(asked.messages)).toContain("91% used");
    await expectResult(page, world, secret, "The disk is nearly full.");
    expect(consoleWatch.errors()).toEqual([]);
  });

  await test.step("after a restart it is all still there, and fires again", async () => {
    await page.goto("about:blank");
    await instance.stop();
    model.replyAlways("The disk has room again.");
    await instance.restart();
    expect(instance.setupUrl).toBeNull();

    await page.goto(instance.url);
    await expect(rowOf(page, "Disk watch")).toContainText("Active");
    await expectResult(page, world, secret, "The disk is nearly full.");
    await expectResult(page, world, secret, "The disk has room again.");
  });
});

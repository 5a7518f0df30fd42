import { rm } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { expectSound } from "./pages/audit";
import { AUTOMATION, OWNER, signIn } from "./pages/site";
import { startModel, toolCall } from "./stand-ins/model";
import { startLoopback } from "./stand-ins/loopback";
import { startWebhookReceiver } from "./stand-ins/webhook";
import { createApi, type Api } from "./support/api";
import { runBelfry, type Variables } from "./support/belfry-process";
import type { Runs } from "./support/records";
import { test } from "./support/starting";
import { makeTempFolder } from "./support/temp-folder";

const sample = (name: string) => path.join(import.meta.dirname, "samples", name);

async function belfry(variables: Variables, ...args: string[]): Promise<string> {
  const { exitCode, stdout, output } = await runBelfry(args, variables);
  expect(exitCode, output).toBe(0);
  return stdout;
}

async function everything(api: Api) {
  const lists = ["jobs", "runs", "conversations"].map((list) =>
    api.get<{ items: { id: string }[] }>(`/${list}?limit=500`),
  );
  return (await Promise.all(lists)).map(({ items }) => items.map(({ id }) => id).sort());
}

test("import, resume, run, back up and restore elsewhere, with nothing lost or sent twice", async ({
  start,
  page,
}) => {
  const [model, receiver, site, elsewhere] = await Promise.all([
    startModel(),
    startWebhookReceiver(),
    startLoopback((request) => request),
    makeTempFolder(),
  ]);
  try {
    const first = await start({ BELFRY_OWNER_EMAIL: OWNER.email, BELFRY_OWNER_PASSWORD: OWNER.password });
    const token = await first.createToken(OWNER.email);
    const api = createApi(first.url, token);
    await api.post("/providers", {
      name: "local",
      kind: "openai-compatible",
      baseUrl: model.url,
      apiKey: "a-stored-key",
      models: ["small"],
    });
    const channel = await api.post<{ id: string }>("/channels", {
      name: "team",
      kind: "webhook",
      config: { url: receiver.url },
    });
    await api.patch("/settings", {
      notificationChannelId: channel.id,
      allowedPrivateHosts: [`127.0.0.1:${site.port}`],
    });

    await page.goto(`${first.url}${AUTOMATION}`);
    await signIn(page);
    await page.getByRole("link", { name: "Import", exact: true }).click();
    await page.getByLabel("File", { exact: true }).setInputFiles(sample("elowen.json"));
    await page.getByRole("button", { name: "Show the plan" }).click();
    await expect(page.getByText("Elowen, 4 jobs: 1 not carried over, 3 new.")).toBeVisible();
    await expectSound(page);
    await page.getByRole("button", { name: "Import 3 jobs" }).click();
    await expect(page.getByText("Imported 3 jobs")).toBeVisible();
    await page.goto("about:blank");

    const here = { BELFRY_HOME: first.home };
    expect(await belfry(here, "cron", "import", sample("elowen.json"))).toContain("3 were here already");
    for (const name of ["openclaw.json", "hermes.json", "crontab.txt"]) {
      expect(await belfry(here, "cron", "import", sample(name))).toMatch(/Imported [23] jobs, paused/);
    }
    expect(await belfry(here, "cron", "run", "Greeting", "--wait")).toContain("good day, 100%");

    // A page is read by a program of its own, which an installed copy has to have too.
    site.answerAlways({
      status: 200,
      headers: { "content-type": "text/html" },
      body: "<p>Opening hours</p>",
    });
    model.replyNext(
      toolCall("FetchPage", { url: site.origin }),
      ({ messages }) => messages.at(-1)?.text ?? "",
    );
    const { items } = await api.get<{ items: { id: string }[] }>("/jobs?q=inbox-folder");
    await api.patch(`/jobs/${items[0]?.id}`, {
      schedule: "every 5s",
      maxRuns: 1,
      prompt: `Read ${site.origin}`,
    });
    await belfry(here, "cron", "enable", "inbox-folder");
    expect((await receiver.waitFor()).payload.text).toContain("Opening hours");
    await expect
      .poll(async () => (await api.get<Runs>("/runs?status=succeeded")).items[0]?.deliveries)
      .toContainEqual(expect.objectContaining({ channelId: channel.id, status: "delivered" }));

    // It falls due after the backup, so both instances have it to do.
    await belfry(here, "cron", "add", "in 5s", "--text", "Only once", "--channel", "team");
    const file = path.join(elsewhere, "belfry.tar.gz");
    await belfry(here, "backup", file, "--with-key");
    await receiver.waitFor(({ payload }) => payload.text.includes("Only once"));
    const [jobs = [], runs = [], conversations = []] = await everything(api);
    await first.stop();

    const there = { BELFRY_HOME: path.join(elsewhere, "data") };
    expect(await belfry(there, "restore", file)).toMatch(/Restored 1 account, 1[12] jobs/);
    const second = await start(there);
    expect(await (await fetch(`${second.url}/api/health`)).json()).toMatchObject({ status: "held" });
    await page.goto(`${second.url}/settings/status`);
    await page.getByRole("button", { name: "Release…" }).click();
    await page.getByRole("button", { name: "Release", exact: true }).click();
    await expect(page.getByRole("table", { name: "Workers" }).getByText("Alive")).toBeVisible();
    await expectSound(page);
    await page.goto("about:blank");

    const restored = createApi(second.url, token);
    expect(await everything(restored)).toEqual([
      expect.arrayContaining(jobs),
      expect.arrayContaining(runs.slice(0, -1)),
      expect.arrayContaining(conversations.slice(0, -1)),
    ]);
    model.replyNext("Still here");
    await belfry(there, "cron", "run", "inbox-folder", "--wait");
    await receiver.waitFor(({ payload }) => payload.text.includes("Still here"));
    expect(
      receiver.log.filter(({ payload }) => payload.runId && payload.status === "succeeded"),
    ).toHaveLength(3);
    await second.stop();
  } finally {
    await Promise.all([
      model.close(),
      receiver.close(),
      site.close(),
      rm(elsewhere, { recursive: true, force: true }),
    ]);
  }
});

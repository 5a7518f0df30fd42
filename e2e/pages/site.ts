import { expect, test as base, type Cookie, type Page } from "@playwright/test";
import { startModel, type ModelStandIn } from "@/e2e/stand-ins/model";
import { startWebhookReceiver, type WebhookReceiver } from "@/e2e/stand-ins/webhook";
import { createApi, type Api } from "@/e2e/support/api";
import { startInstance, type Instance } from "@/e2e/support/instance";
import { query } from "@/e2e/support/query";
import { watchConsole, type ConsoleWatch } from "./console";

export const OWNER = { email: "owner@example.com", password: "a long passphrase" };

export const AUTOMATION = "/settings/automation";

/** An instance with an owner and one provider, `local`, which is the model stand-in. */
export interface Site {
  instance: Instance;
  api: Api;
  model: ModelStandIn;
  receiver: WebhookReceiver;
}

export async function signIn(page: Page, { email, password } = OWNER): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** What no operation removes, or only its owner could. A test must not meet what an earlier one left. */
const LEFTOVERS = `jobs runs dry_runs conversations alerts usage usage_totals reservations rate_counts
  agents skills secrets projects holiday_calendars`.split(/\s+/);

async function tidy({ instance, api, model, receiver }: Site): Promise<void> {
  await api.put("/plugins/cronjob");
  await api.patch("/plugins/cronjob", { enabled: true });
  for (const kind of ["jobs", "channels", "providers"]) {
    const { items } = await api.get<{ items: { id: string; name: string }[] }>(`/${kind}`);
    for (const { id, name } of items) if (name !== "local") await api.delete(`/${kind}/${id}`);
  }
  const deletions = LEFTOVERS.map((table) => `delete from ${table};`).join("");
  await query(instance.databaseUrl(), `${deletions} delete from users where role <> 'owner'`);
  await api.patch("/me", { timezone: null });
  await api.patch("/settings", { defaultModel: "local/small", jobsPerAccount: null });
  model.replyAlways("OK");
  receiver.answerAlways({ status: 200 });
}

interface WorkerFixtures {
  site: Site;
  session: { cookies: Cookie[]; origins: [] };
}

/** Each test starts signed in, with no jobs, history or other accounts, and fails on a console error. */
export const test = base.extend<{ consoleWatch: ConsoleWatch }, WorkerFixtures>({
  site: [
    async ({ browserName: _browser }, provide) => {
      const [model, receiver] = await Promise.all([startModel(), startWebhookReceiver()]);
      const instance = await startInstance({
        BELFRY_OWNER_EMAIL: OWNER.email,
        BELFRY_OWNER_PASSWORD: OWNER.password,
      });
      try {
        const api = createApi(instance.url, await instance.createToken(OWNER.email));
        await api.post("/providers", {
          name: "local",
          kind: "openai-compatible",
          baseUrl: model.url,
          models: ["small", "large"],
          prices: { small: { input: 0.8, output: 4 } },
        });
        await provide({ instance, api, model, receiver });
      } finally {
        await instance.destroy();
        await Promise.all([model.close(), receiver.close()]);
      }
    },
    { scope: "worker" },
  ],

  // Once for each worker, since checking a password is slow on purpose.
  session: [
    async ({ site: { instance }, playwright }, provide) => {
      const request = await playwright.request.newContext({ baseURL: instance.url });
      await expect(
        await request.post("/api/auth/sign-in/email", { data: OWNER, headers: { origin: instance.url } }),
      ).toBeOK();
      await provide({ cookies: (await request.storageState()).cookies, origins: [] });
      await request.dispose();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, provide) => provide(site.instance.url),
  storageState: ({ session }, provide) => provide(session),

  consoleWatch: [
    async ({ page, site }, provide) => {
      await tidy(site);
      const watch = watchConsole(page);
      await provide(watch);
      expect(watch.errors()).toEqual([]);
    },
    { auto: true },
  ],
});

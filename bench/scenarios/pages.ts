import { readdirSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium, type Cookie } from "@playwright/test";
import { labelOf } from "@/bench/calls/call";
import type { Figure } from "@/bench/report/figure";
import { Timings } from "@/bench/report/timings";
import { releaseLater } from "@/bench/rig/lifetime";
import { gatherPeople, type Person } from "@/bench/stock/people";
import { packageRoot } from "@/lib/base/package-root";
import config from "@/playwright.config";
import type { Plan } from "./scenario";

/** Where members' own data shows. The owner opens every page. */
const OF_MEMBERS = /^\/(alerts|chat\/|settings\/(automation($|\/(calendar|history|jobs\/\[id\]$))|usage))/;
const SIGNED_OUT = ["/sign-in", "/set-password", "/setup"];

// Runs in the page. It is usable once its scripts have run, no call is under way and nothing says “Loading”.
const WATCH = `
  let calls = 0, called = ${JSON.stringify(SIGNED_OUT)}.includes(location.pathname), calmFrames = 0;
  const send = fetch;
  fetch = (request, ...rest) => {
    if (!String(request.url ?? request).includes("/api/")) return send(request, ...rest);
    calls++;
    called = true;
    return send(request, ...rest).finally(() => calls--);
  };
  window.usable = new Promise((resolve) => {
    (function look() {
      const calm = called && calls === 0 && document.readyState === "complete" &&
        document.querySelector("main h1") && !document.querySelector("[aria-label=Loading]");
      calmFrames = calm ? calmFrames + 1 : 0;
      calmFrames > 2 ? resolve(performance.now()) : requestAnimationFrame(look);
    })();
  });`;

/** Every page in a browser with an empty cache, from the navigation until it is usable. */
export async function pages(plan: Plan): Promise<Figure[]> {
  const people = await gatherPeople(plan);
  const browser = await chromium.launch(config.use?.launchOptions);
  releaseLater(() => browser.close());
  const routes = readdirSync(path.join(packageRoot(), "app"), { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "page.tsx")
    .map((file) => `/${file}`.replace(/\/(\([^)]*\)|page\.tsx)/g, "") || "/");

  const timings = new Timings("pages", { by: "median", ms: 1_000 });
  for (const person of people) {
    const session = await signIn(browser, person);
    for (const route of routes) {
      const label = labelOf(person, route);
      if (!(person.who === "owner" || OF_MEMBERS.test(route)) || plan.only?.test(label) === false) continue;
      const url = person.instance.url + (await addressOf(route, person));
      const cookies = SIGNED_OUT.includes(route) ? [] : session;
      // A web server loads a route at its first request.
      await fetch(url, {
        headers: { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") },
      });
      for (let loads = person.size === "full" ? Math.ceil(plan.rounds / 2) : 1; loads > 0; loads--)
        timings.add(label, person.size, await load(browser, url, cookies));
    }
  }
  return timings.figures(plan.only !== undefined);
}

async function addressOf(route: string, { id, job, run, conversation, instance }: Person): Promise<string> {
  const noun = /(\w+)\/\[id\]/.exec(route)?.[1];
  if (!noun) return route;
  const project =
    noun === "projects" && (await instance.api.get<{ items: { id: string }[] }>("/projects")).items[0]?.id;
  const thing = {
    chat: conversation,
    jobs: job,
    runs: run,
    users: id,
    plugins: "workspace",
    projects: project,
  }[noun];
  if (!thing) throw new Error(`Give ${route} an id in bench/scenarios/pages.ts.`);
  return route.replace("[id]", thing);
}

async function signIn(browser: Browser, { email, instance: { url, owner } }: Person): Promise<Cookie[]> {
  const context = await browser.newContext();
  const options = { data: { ...owner, email }, headers: { origin: url }, failOnStatusCode: true };
  await context.request.post(`${url}/api/auth/sign-in/email`, options);
  return context.cookies().finally(() => context.close());
}

async function load(browser: Browser, url: string, cookies: Cookie[]): Promise<number> {
  const context = await browser.newContext({ storageState: { cookies, origins: [] } });
  await context.addInitScript(WATCH);
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const usable = await page.waitForFunction("window.usable").catch((cause: unknown) => {
    throw new Error(`${url} did not become usable.`, { cause });
  });
  return (await usable.jsonValue().finally(() => context.close())) as number;
}

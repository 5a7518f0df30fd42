import { beforeEach, expect, onTestFinished, test } from "vitest";
import { toolCall } from "@/e2e/stand-ins/model";
import { startSite, type Site } from "@/e2e/stand-ins/site";
import { openWorkbench, type Workbench } from "@/e2e/support/workbench";

const KEY = "BSA-a-search-key";
const PATH = "/settings/web-search";

let bench: Workbench;
let site: Site;

beforeEach(async () => {
  [bench, site] = await Promise.all([openWorkbench(), startSite()]);
  onTestFinished(() => site.close());
});

async function startJob(...replies: ReturnType<typeof toolCall>[]) {
  const model = await bench.addModel();
  model.replyNext(...replies);
  await bench.startWorker();
  const job = await bench.addJob({ prompt: "Go", model: "local/small" });
  await bench.api.post(`/jobs/${job.id}/run`, {});
  return { job, model };
}

test("a run searches with Brave's key, which is sealed and goes to no other address", async () => {
  const results = [{ title: "Sun", url: "https://example.com/sun", description: `Warm ${KEY}` }];
  site.serve("/res/v1/web/search", { body: JSON.stringify({ type: "search", web: { results } }) });
  const service = { kind: "brave", url: site.origin };
  expect(await bench.api.put(PATH, { ...service, apiKey: ` ${KEY}\n` })).toEqual({
    ...service,
    hasApiKey: true,
  });
  await bench.api.put(PATH, service);
  const moved = await bench.api.request("POST", `${PATH}/test`, {
    ...service,
    url: `http://localhost:${new URL(site.origin).port}`,
  });
  expect(await moved.json()).toMatchObject({ status: 400, field: "apiKey" });
  expect(
    JSON.stringify([await bench.sql("select * from web_search"), await bench.api.get("/audit")]),
  ).not.toContain(KEY);

  const { job, model } = await startJob(toolCall("WebSearch", { query: "sun & rain", period: "day" }));
  await bench.finishedRun(job);
  expect(model.requests[1]?.messages.at(-1)?.text).toContain(
    "- Sun\n  https://example.com/sun\n  Warm [secret]",
  );
  expect(site.log).toMatchObject([
    {
      path: "/res/v1/web/search?q=sun+%26+rain&count=8&text_decorations=false&freshness=pd",
      headers: { "x-subscription-token": KEY },
    },
  ]);
});

test("a test of SearXNG says what to mend", async () => {
  const tried = async () =>
    (await bench.api.post<{ message: string }>(`${PATH}/test`, { kind: "searxng", url: `${site.origin}/` }))
      .message;
  site.serve("/search", { status: 403 });
  expect(await tried()).toMatch(/Add json to search.formats/);
  site.serve("/search", "<p>Another site");
  expect(await tried()).toMatch(/is not SearXNG/);
});

import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { heldReply, modelError, toolCall } from "@/e2e/stand-ins/model";
import { startSite, type Site } from "@/e2e/stand-ins/site";
import { connectMcp } from "@/e2e/support/mcp";
import type { Job, Run } from "@/e2e/support/records";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { latestMessages } from "@/lib/conversations/history.sql";
import { WATCH_KINDS } from "./definitions";
import { watcherOf } from "./look";

let bench: Workbench;
let site: Site;

beforeEach(async () => {
  [bench, site] = await Promise.all([openWorkbench(), startSite()]);
  onTestFinished(() => site.close());
  await bench.api.patch("/settings", { allowedPrivateHosts: [site.host] });
  await bench.startWorker();
});

async function run(job: Job, as = bench.api) {
  await as.post(`/jobs/${job.id}/run`, {});
  return bench.finishedRun(job, as);
}

async function runsUntilNothingNew(job: Job): Promise<string[]> {
  const { checkOutput, reason } = await run(job);
  if (checkOutput) return [checkOutput, ...(await runsUntilNothingNew(job))];
  expect(reason).toBe("nothing-new");
  return [];
}

describe("a page watch", () => {
  const price = (amount: number, clock = "09:00") =>
    site.serve("/", `<p>${clock}<div id=offer><h2>Kettle</h2><p>${amount} €</div>`);

  test("of a member's sets a baseline, then reports each change of its part once", async () => {
    const member = await bench.addAccount("member", "member");
    const job = await bench.addJob(
      { message: "Look", watch: { kind: "page", url: price(20), selector: "#offer" } },
      member,
    );
    expect(await run(job, member)).toMatchObject({
      status: "skipped",
      reason: "nothing-new",
      error: expect.stringMatching(/set the baseline.*has 2 lines/),
      deliveries: [],
    });
    price(20, "10:00");
    expect(await run(job, member)).toMatchObject({ reason: "nothing-new", error: null });
    price(15);
    expect((await run(job, member)).output).toMatch(
      /^Look\n\n<http.*> changed \(.*\):\n\n```diff\n {2}Kettle\n- 20 €\n\+ 15 €\n```$/,
    );
    expect(await run(job, member)).toMatchObject({ reason: "nothing-new" });
  });

  test("asks no model while nothing changes, and keeps a change until a run of it ends well", async () => {
    const model = await bench.addModel();
    const job = await bench.addJob({
      prompt: "Cheaper?",
      model: "local/small",
      watch: { kind: "page", url: price(20) },
    });
    await run(job);
    await run(job);
    expect(model.requests).toEqual([]);

    price(15);
    model.replyNext(modelError(400, "No"));
    expect(await run(job)).toMatchObject({ status: "failed", reason: "model" });
    price(20);

    const held = heldReply();
    model.replyNext(() => held.reply);
    const { id } = await bench.api.post<Run>(`/jobs/${job.id}/run`, {});
    await eventually(() => expect(model.requests).toHaveLength(2));
    await bench.api.post(`/runs/${id}/cancel`, {});
    held.open("Too late");

    model.replyNext(toolCall("HttpRequest", { url: site.origin, method: "POST" }));
    await bench.api.post(`/jobs/${job.id}/run`, {});
    await eventually(async () => expect((await bench.runsOf(job))[0]?.status).toBe("waiting"));
    await bench.sql(`update approvals set "expiresAt" = now()`);
    expect(await bench.finishedRun(job)).toMatchObject({ status: "expired" });

    model.replyNext("NOTHING_TO_REPORT");
    expect(await run(job)).toMatchObject({ status: "quiet" });
    expect(model.requests.at(-1)?.messages[0]?.text).toMatch(
      /<check_output>[^]*- 20 €\n\+ 15 €[^]*- 15 €\n\+ 20 €/,
    );
    expect(await run(job)).toMatchObject({ reason: "nothing-new" });
  });

  test("keeps a change whose run was interrupted, even if its result comes late", async () => {
    const model = await bench.addModel();
    const job = await bench.addJob({
      prompt: "Cheaper?",
      model: "local/small",
      watch: { kind: "page", url: price(20) },
    });
    await run(job);
    price(15);
    model.replyNext(async () => {
      await bench.sql(
        `update runs set status = 'interrupted', "finishedAt" = now() where status = 'running'`,
      );
      return "Late";
    });
    await run(job);
    await eventually(async () =>
      expect(await bench.sql("select from runs where claim is not null")).toEqual([]),
    );
    expect((await run(job)).checkOutput).toContain("+ 15 €");
  });

  test("fails on an error page or a selector that matches nothing, and misses nothing for it", async () => {
    const job = await bench.addJob({ watch: { kind: "page", url: price(20), selector: "#offer" } });
    await run(job);
    site.serve("/", "<p>Back soon");
    expect(await run(job)).toMatchObject({
      status: "failed",
      reason: "check",
      error: expect.stringMatching(/matches nothing/),
    });
    site.serve("/", { status: 503 });
    expect((await run(job)).error).toMatch(/answered 503/);
    price(15);
    expect((await run(job)).output).toContain("- 20 €\n+ 15 €");
  });

  test("starts afresh when it is pointed elsewhere, and not for another edit", async () => {
    const watch = { kind: "page", url: price(20) };
    const job = await bench.addJob({ watch });
    await run(job);
    price(15);
    await bench.api.patch(`/jobs/${job.id}`, {
      name: "Renamed",
      watch: { ...watch, url: ` <${site.origin}#top> `, selector: "" },
    });
    expect(await run(job)).toMatchObject({ status: "succeeded" });
    price(10);
    await bench.api.patch(`/jobs/${job.id}`, { watch: { ...watch, selector: "h2" } });
    await bench.api.patch(`/jobs/${job.id}`, { watch });
    expect((await run(job)).error).toMatch(/baseline/);
  });

  test("carries what does not fit to the next runs, and keeps the page's text inside its fence", async () => {
    await bench.api.patch("/settings", { checkOutputChars: 2_000 });
    const job = await bench.addJob({ watch: { kind: "page", url: site.serve("/", { body: "```" }) } });
    await run(job);
    const lines = Array.from({ length: 100 }, (_, index) => `Line ${index} ${"x".repeat(40)}`);
    site.serve("/", { body: ["```", ...lines].join("\n") });
    const outputs = await runsUntilNothingNew(job);
    expect(outputs[0]).toMatch(/\n````diff\n {2}```\n[^]*\n````\n\n\(\d more changes are kept/);
    expect(Math.max(...outputs.map(({ length }) => length))).toBeLessThanOrEqual(2_000);
    expect(outputs.join("\n").match(/(?<=^\+ ).*/gm)).toEqual(lines);
  });

  test("can be tested with no move of its cursor", async () => {
    const watch = { kind: "page", url: price(20) } as const;
    const job = await bench.addJob({ watch });
    await run(job);
    price(15);
    expect(await bench.api.post(`/jobs/${job.id}/watch/test`, { watch })).toMatchObject({
      ok: true,
      sample: expect.stringContaining("15 €"),
    });
    expect((await run(job)).output).toContain("+ 15 €");
  });
});

describe("a feed watch", () => {
  const feed = (...items: string[]) =>
    site.serve("/feed", {
      body: `<rss version="2.0"><channel><title>A</title>${items.map((item) => `<item>${item}</item>`).join("")}</channel></rss>`,
    });
  const titles = (output: string | null) => output?.match(/(?<=^- ).*/gm) ?? [];
  const titled = (title: string, rest = "") => `<title>${title}</title>${rest}`;

  test("is not misled by items with no guid, that move, leave, return or are edited", async () => {
    const [a, b, c] = [titled("A"), titled("B", "<link>/b</link>"), titled("C", "<guid>c</guid>")];
    const job = await bench.addJob({ watch: { kind: "feed", url: feed(a, b, c) } });
    const news = async (...items: string[]) => (feed(...items), titles((await run(job)).checkOutput));
    await run(job);
    expect(await news(titled("C, corrected", "<guid>c</guid>"), `${a}<pubDate>2027-01-01</pubDate>`)).toEqual(
      [],
    );
    expect(await news(titled("[E](https://example.com)"), titled("D", "<link>/b</link>"))).toEqual([
      "D",
      "\\[E\\](https://example.com)",
    ]);
    expect(await news(c, b, a)).toEqual([]);
    expect(await news(`${a}<description>Again</description>`, a)).toEqual(["A"]);
  });

  test("tells of every item once, even of those that leave the feed before their turn", async () => {
    await bench.api.patch("/settings", { checkOutputChars: 2_000 });
    const job = await bench.addJob({ watch: { kind: "feed", url: feed() } });
    await run(job);
    const names = Array.from({ length: 10 }, (_, index) => `Item ${index}`);
    feed(
      ...names.toReversed().map((name) => titled(name, `<description>${"word ".repeat(90)}</description>`)),
    );
    const first = (await run(job)).checkOutput;
    feed();
    expect([first, ...(await runsUntilNothingNew(job))].flatMap(titles)).toEqual(names);
  });
});

describe("an uptime watch", () => {
  test("reports down and back once each", async () => {
    const job = await bench.addJob({ watch: { kind: "uptime", url: site.serve("/", "Fine") } });
    expect((await run(job)).error).toMatch(/baseline.*It is up/);
    site.serve("/", { status: 502 });
    expect(await runsUntilNothingNew(job)).toEqual([expect.stringMatching(/is down .*502 Bad Gateway/)]);
    site.serve("/", { body: Buffer.alloc(6 * 2 ** 20) });
    expect(await runsUntilNothingNew(job)).toEqual([expect.stringMatching(/is back up .*down since/)]);
    await site.close();
    expect(await runsUntilNothingNew(job)).toEqual([expect.stringMatching(/is down .*cannot be reached/)]);
  });

  test("fails, and is not down, when it is led to an address that is not allowed", async () => {
    const other = await startSite();
    onTestFinished(() => other.close());
    const job = await bench.addJob({ watch: { kind: "uptime", url: site.serve("/", "Fine") } });
    await run(job);
    site.serve("/", { status: 302, headers: { location: other.origin } });
    expect(await run(job)).toMatchObject({
      status: "failed",
      reason: "check",
      error: expect.stringMatching(/private or local/),
    });
    expect(other.log).toEqual([]);
  });
});

test("a bad watch is refused at its field, and a watch and a check replace each other", async () => {
  const watch = { kind: "page", url: site.origin };
  for (const [fields, field] of [
    [{ watch: { ...watch, kind: "file" } }, "watch.kind"],
    [{ watch: { ...watch, url: "ftp://example.com" } }, "watch.url"],
    [{ watch: { ...watch, url: "https://name:password@example.com" } }, "watch.url"],
    [{ watch: { ...watch, url: "{{FEED}}" } }, "watch.url"],
    [{ watch: { ...watch, kind: "feed", selector: "p" } }, "watch.selector"],
    [{ watch: { kind: "mail", url: "imap.example.com" } }, "watch.username"],
    [{ watch, check: "true" }, "watch"],
    [{ watch, schedule: "in 1h" }, "schedule"],
  ] as const) {
    const answer = await bench.api.request("POST", "/jobs", {
      name: "A",
      schedule: "hourly",
      message: "A",
      ...fields,
    });
    expect(await answer.json()).toMatchObject({ status: 400, field });
  }
  const { id } = await bench.addJob({ check: "true", enabled: false });
  expect(await bench.api.patch(`/jobs/${id}`, { watch })).toMatchObject({
    check: null,
    watch: { kind: "page" },
  });
  expect(await bench.api.patch(`/jobs/${id}`, { check: "true" })).toMatchObject({
    check: "true",
    watch: null,
  });
});

test("the scheduling tools set and remove a watch, and what it saw counts as outside content", async () => {
  const member = await bench.addAccount("member", "member");
  const { call } = await connectMcp(bench, member.token);
  const fields = {
    name: "Up?",
    schedule: "hourly",
    message: "Look",
    scope: "personal",
    conversationSessionId: "own",
  };
  await call("CronAdd", {
    ...fields,
    watch: JSON.stringify({ kind: "Uptime", url: site.serve("/", "Fine"), selector: null }),
  });
  const [job] = (await member.get<{ items: [Job] }>("/jobs")).items;
  expect(job).toMatchObject({ enabled: true, watch: { kind: "uptime" } });
  await run(job, member);
  site.serve("/", { status: 500 });
  await run(job, member);
  expect(await latestMessages(bench.sql, job.route.conversationId, 1_000)).toMatchObject([
    { fromOutside: true },
  ]);

  await call("CronUpdate", { id: job.id, watch: "" });
  expect(await member.get(`/jobs/${job.id}`)).toMatchObject({ watch: null });
});

test("every listed kind has its watcher", async () => {
  for (const kind of WATCH_KINDS) expect(await watcherOf(kind)).toHaveProperty("again");
});

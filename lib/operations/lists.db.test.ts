import { expect, test } from "vitest";
import type { Api } from "@/e2e/support/api";
import { problemOf } from "@/e2e/support/problem";
import { openWorkbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";

async function walk(api: Api, list: string, field: string, limit = 2) {
  const values: string[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: { items: Record<string, string>[]; nextCursor: string | null } = await api.get(
      `${list}${list.includes("?") ? "&" : "?"}limit=${limit}&cursor=${cursor}`,
    );
    values.push(...page.items.map((item) => item[field]!));
    cursor = page.nextCursor;
  }
  return values;
}

test("jobs are sorted, filtered and searched across pages, with no row twice or missing", async () => {
  const bench = await openWorkbench();
  await bench.addJob({ name: "banana", schedule: "every 3h", message: "100% ripe" });
  await bench.addJob({ name: "Cherry", schedule: "every 1h", scope: "instance", prompt: "Pick snake_case" });
  await bench.addJob({ name: "apple", enabled: false });
  await bench.addJob({ name: "Date", schedule: "every 2h", scope: "instance", message: "C:\\Éclair" });
  await bench.addJob({ name: "apple", enabled: false, scope: "instance" });

  const expected = {
    "": "apple Date apple Cherry banana",
    "status=&scope=&sort=&q=": "apple Date apple Cherry banana",
    "sort=name": "apple apple banana Cherry Date",
    "sort=next": "Cherry Date banana apple apple",
    "status=active&scope=instance": "Date Cherry",
    "status=paused": "apple apple",
    "status=finished": "",
    "q=CHERRY": "Cherry",
    "q=%25": "banana",
    "q=_": "Cherry",
    "q=%5C": "Date",
    "q=%25 RIPE": "banana",
    "q=%25xripe": "",
    "q=cherry pick": "",
    "name=APPLE": "apple apple",
    "name=app": "",
  };
  for (const [query, names] of Object.entries(expected)) {
    for (const limit of [1, 2])
      expect((await walk(bench.api, `/jobs?${query}`, "name", limit)).join(" "), query).toBe(names);
  }
});

test("a search finds what lies far down a list, in each order, and follows a change of name", async () => {
  const bench = await openWorkbench();
  const names = [
    "z Old Éclair",
    "z 天気 50%",
    ...Array.from({ length: 45 }, (_, n) => `Job ${n}`),
    "New éclair",
  ];
  const jobs = names.map((name, n) => ({
    name,
    message: "Hi",
    schedule: `every ${99 - n}h`,
    scope: "instance",
  }));
  await bench.api.post("/job-definitions", { jobs });
  await bench.sql(
    `update conversations set "lastMessageAt" = now() - (title like 'z%')::int * interval '1 h'`,
  );

  const expected = {
    ÉCLAIR: "New éclair,z Old Éclair",
    "old é": "z Old Éclair",
    天気: "z 天気 50%",
    "%": "z 天気 50%",
    気天: "",
    "0%": "z 天気 50%",
    "50%": "z 天気 50%",
    "5%": "",
  };
  for (const [q, found] of Object.entries(expected)) {
    const query = `q=${encodeURIComponent(q)}`;
    for (const sort of ["newest", "name", "next"])
      expect((await walk(bench.api, `/jobs?${query}&sort=${sort}`, "name", 1)).join(), q).toBe(found);
    expect((await walk(bench.api, `/conversations?${query}`, "title", 1)).join(), q).toBe(found);
  }
  expect(new Set(await walk(bench.api, "/conversations", "id", 20)).size).toBe(names.length);

  const [id] = await walk(bench.api, "/jobs?q=old", "id");
  await bench.api.patch(`/jobs/${id}`, { name: "Scone" });
  expect(await walk(bench.api, "/conversations?q=scone", "title", 1)).toEqual(["Scone"]);
});

test("runs are filtered by job, outcome and date; conversations and messages go by their latest", async () => {
  const bench = await openWorkbench();
  const [one, other] = [await bench.addJob({ name: "One" }), await bench.addJob({ name: "Other" })];
  await bench.makeDue([one, other], new Date("2040-01-01T00:00:00Z"));
  for (const hour of ["00", "01"]) await bench.tickAt(`2040-01-01T${hour}:00:00Z`);
  await bench.api.patch(`/jobs/${other.id}`, { enabled: false });
  await bench.tickAt("2040-01-01T04:00:00Z");

  const hours = async (query: string) =>
    (await walk(bench.api, `/runs?${query}`, "scheduledFor")).map((slot) => slot.slice(11, 13)).join(" ");
  expect(await hours("jobId=&status=&from=")).toBe("04 02 01 01 00 00");
  expect(await hours(`jobId=${one.id}&status=succeeded`)).toBe("04 01 00");
  expect(await hours("reason=missed")).toBe("02");
  expect(await hours("from=2040-01-01T01:00:00Z&to=2040-01-01T04:00:00Z")).toBe("01 01");
  expect(await hours("from=0001-01-01T00:00:00Z&to=9999-01-01T00:00:00Z&status=failed")).toBe("");

  const conversation = `/conversations/${one.route.conversationId}`;
  expect(await walk(bench.api, "/conversations", "title", 1)).toEqual(["One", "Other"]);
  expect(await walk(bench.api, `${conversation}/messages`, "runId")).toEqual(
    await walk(bench.api, `/runs?jobId=${one.id}&status=succeeded`, "id"),
  );
  expect(await bench.api.get(conversation)).toMatchObject({ unread: 3 });
  await bench.api.post(`${conversation}/read`);
  expect(await bench.api.post("/alerts/read")).toEqual({ count: 1 });
  expect(await bench.api.get("/me")).toMatchObject({ unreadConversations: 1, unreadAlerts: 0 });
});

test("a bad limit, filter or cursor is refused by name", async () => {
  const { api } = await openWorkbench();
  const forged = (key: string) => Buffer.from(JSON.stringify({ id: newId(), key })).toString("base64url");
  for (const [path, field] of [
    ["/jobs?limit=501", "limit"],
    ["/jobs?limit=ten", "limit"],
    ["/jobs?sort=age", "sort"],
    ["/runs?jobId=7", "jobId"],
    ["/runs?status=done", "status"],
    ["/runs?from=yesterday", "from"],
    ["/runs?cursor=abc", "cursor"],
    [`/jobs?sort=name&cursor=${forged("\0")}`, "cursor"],
    [`/jobs?sort=next&cursor=${forged("apple")}`, "cursor"],
    [`/conversations?cursor=${forged("-200000-01-01T00:00:00.000Z")}`, "cursor"],
  ] as const) {
    expect.soft(await problemOf(api.request("GET", path)), path).toMatchObject({ status: 400, field });
  }
});

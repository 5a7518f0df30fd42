import { expect, test } from "vitest";
import { createApi } from "@/e2e/support/api";
import { problemOf } from "@/e2e/support/problem";
import { eventually, openWorkbench, type Workbench } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { router } from "@/lib/operations/router";
import { answerHealth } from "./health";
import { answerRest } from "./rest";

const JOB = { name: "Café", schedule: "hourly", message: "Hi" };

function postRaw({ services, api }: Workbench, body: BodyInit, type = "application/json") {
  const headers = { authorization: `Bearer ${api.token}`, "content-type": type };
  return answerRest(
    services,
    new Request(`${services.publicUrl}/api/v1/jobs`, { method: "POST", headers, body }),
  );
}

interface Call {
  operationId: string;
  summary?: string;
  security?: unknown[];
  parameters?: { name: string; in: string; required?: boolean }[];
  requestBody?: { content: { "application/json": { schema: { properties: object; required?: string[] } } } };
  responses: Record<string, { content?: object }>;
}

interface OpenApi {
  openapi: string;
  paths: Record<string, Record<string, Call>>;
  components: { schemas: object };
}

function callsOf(document: OpenApi) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, call]) => ({ path, method: method.toUpperCase(), call })),
  );
}

test("calls answer with their own status codes, and what is not there is a 404", async () => {
  const { api } = await openWorkbench();
  const created = await api.request("POST", "/jobs", JOB);
  const { id } = (await created.json()) as { id: string };
  expect([created.status, created.headers.get("cache-control")]).toEqual([201, "no-store"]);
  expect((await api.request("GET", `/jobs/${id.toUpperCase()}/`)).status).toBe(200);
  expect((await api.request("POST", `/jobs/${id}/run`)).status).toBe(202);
  const removed = await api.request("DELETE", `/jobs/${id}`);
  expect([removed.status, await removed.text()]).toEqual([204, ""]);

  for (const path of [
    `/jobs/${id}`,
    "/jobs/7",
    "/jobs/%E0%A4",
    "/jobs/a%20b",
    "/runs/undefined",
    "/nothing",
  ]) {
    expect
      .soft(await problemOf(api.request("GET", path)), path)
      .toMatchObject({ status: 404, code: "not-found" });
  }
  expect(await problemOf(api.request("PUT", "/jobs"))).toMatchObject({
    detail: expect.stringContaining("PUT"),
  });
});

test("a body is JSON in UTF-8, with a BOM or not, whatever its content type says", async () => {
  const bench = await openWorkbench();
  const json = JSON.stringify(JOB);
  expect(await (await postRaw(bench, `\uFEFF${json}\r\n`)).json()).toMatchObject({ name: "Café" });
  expect((await postRaw(bench, json, "application/x-www-form-urlencoded")).status).toBe(201);

  const cases: [BodyInit, RegExp][] = [
    ['{"apiKey": sk-hidden}', /^The body is not valid JSON( at position \d+)?\.$/],
    [json.slice(0, -1), /not valid JSON/],
    [Buffer.from(json, "latin1"), /not UTF-8/],
    [Buffer.from(`\uFEFF${json}`, "utf16le"), /not UTF-8/],
    ["null", /JSON object/],
    [`[${json}]`, /JSON object/],
    ["", /“name” is required/],
    [`{"name":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /levels of nesting/],
  ];
  for (const [body, cause] of cases) {
    expect
      .soft(await problemOf(postRaw(bench, body)))
      .toMatchObject({ status: 400, detail: expect.stringMatching(cause) });
  }
});

test("a body may have 1 MB and no more, whether or not it says its length", async () => {
  const bench = await openWorkbench();
  const json = JSON.stringify({ ...JOB, name: "Job" });
  expect((await postRaw(bench, json.padEnd(1_048_576))).status).toBe(201);
  expect(await problemOf(postRaw(bench, json.padEnd(1_048_577)))).toMatchObject({
    status: 413,
    code: "too-large",
  });
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536).fill(32)) });
  const chunked = new Request("http://127.0.0.1/api/v1/jobs", {
    method: "POST",
    body: endless,
    duplex: "half",
  } as RequestInit);
  expect((await problemOf(answerRest(bench.services, chunked))).detail).toContain("at most 1 MB");
});

test("Run now is refused past its rate, which making jobs does not share", async () => {
  const bench = await openWorkbench();
  await bench.api.post(`/jobs/${(await bench.addJob()).id}/run`);
  await bench.sql("update rate_counts set count = 600");
  const refused = await bench.api.request("POST", `/jobs/${(await bench.addJob()).id}/run`);
  expect(refused.headers.has("retry-after")).toBe(true);
  expect(await refused.json()).toMatchObject({ status: 429, detail: expect.stringContaining("600 in 60") });
});

test("an id in the query never stands in for the one in the address", async () => {
  const bench = await openWorkbench();
  const [one, other] = [await bench.addJob(), await bench.addJob()];
  expect(await bench.api.get(`/jobs/${one.id}?id=${other.id}`)).toEqual(one);
  await bench.api.delete(`/jobs/${one.id}?id=${other.id}`);
  expect(await bench.api.get("/jobs")).toMatchObject({ items: [{ id: other.id }] });
});

test("a preview gives slots strictly after its instant", async () => {
  const { api } = await openWorkbench();
  const body = {
    schedule: "daily 09:00",
    timezone: "Asia/Tokyo",
    from: "2027-06-14T09:00:00+09:00",
    count: 2,
  };
  expect(await api.post("/schedules/preview", body)).toEqual({
    description: expect.stringContaining("09:00"),
    next: ["2027-06-15T00:00:00.000Z", "2027-06-16T00:00:00.000Z"],
    warnings: [],
  });
  for (const [field, value] of [
    ["count", 101],
    ["from", "today"],
    ["from", "9999-01-01T00:00:00Z"],
  ] as const) {
    expect(
      await problemOf(api.request("POST", "/schedules/preview", { ...body, [field]: value })),
    ).toMatchObject({ status: 400, field });
  }
});

test("the OpenAPI document needs no token and describes every operation", async () => {
  const { services } = await openWorkbench();
  const stranger = createApi(services.publicUrl, undefined, (request) => answerRest(services, request));
  const document = await stranger.get<OpenApi>("/openapi.json");
  expect(document.openapi).toMatch(/^3\.1\./);
  const calls = callsOf(document);
  const operations = Object.entries(router).flatMap(([noun, verbs]) =>
    Object.keys(verbs).map((verb) => `${noun}.${verb}`),
  );
  expect(calls.map(({ call }) => call.operationId).sort()).toEqual(operations.sort());
  for (const [, name] of JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)) {
    expect(document.components.schemas).toHaveProperty(name!);
  }

  for (const { path, method, call } of calls) {
    const declared = (call.parameters ?? []).filter((field) => field.in === "path" && field.required);
    expect(declared.map(({ name }) => `{${name}}`)).toEqual(path.match(/\{\w+\}/g) ?? []);
    expect(call.summary).toBeTruthy();
    expect(Object.keys(call.responses)).toEqual([expect.stringMatching(/^20\d$/), "default"]);
    expect.soft(call.responses[204]?.content, path).toBeUndefined();
    if (method === "GET" || method === "DELETE") expect(call.requestBody).toBeUndefined();
    if (call.security?.length === 0) continue;
    const refusal = await stranger.request(method, path.replace(/\{\w+\}/g, newId()));
    expect([path, refusal.status, refusal.headers.get("www-authenticate")]).toEqual([path, 401, "Bearer"]);
  }
  expect(document.paths["/providers/{id}"]?.delete?.parameters).toContainEqual(
    expect.objectContaining({ name: "moveTo", in: "query" }),
  );
  expect(document.paths["/jobs"]?.post?.requestBody?.content["application/json"].schema.required).toEqual([
    "name",
  ]);
});

test("no field of any call turns a value of the wrong type into a server error", async () => {
  const { api } = await openWorkbench();
  for (const { path, method, call } of callsOf(await api.get("/openapi.json"))) {
    const address = path.replace(/\{\w+\}/g, newId());
    const body = call.requestBody?.content["application/json"].schema.properties ?? {};
    const query = (call.parameters ?? []).filter((field) => field.in === "query");
    const answers = [
      ...Object.keys(body).flatMap((key) =>
        [{ a: [] }, -1.5, "\0"].map((value) => api.request(method, address, { [key]: value })),
      ),
      ...query.flatMap(({ name }) =>
        ["=%00", "[a]=1", "=1e999", `=1&${name}=2`].map((value) =>
          api.request(method, `${address}?${name}${value}`),
        ),
      ),
    ];
    for (const answer of await Promise.all(answers))
      expect(answer.status, `${method} ${path}`).toBeLessThan(500);
  }
});

test("health is 503 until a worker lives, and when slots wait with no tick", async () => {
  const bench = await openWorkbench();
  const health = async (sql = bench.sql) => {
    const answer = await answerHealth(sql);
    return [answer.status, ((await answer.json()) as { status: string }).status];
  };
  expect(await health()).toEqual([503, "no-worker"]);
  const worker = await bench.startWorker();
  await eventually(async () => expect(await health()).toEqual([200, "ok"]));
  await worker.drain();
  expect(await health()).toEqual([503, "no-worker"]);

  await bench.sql(
    `insert into workers (id, host, pid, "seenAt") values ($1, 'here', 1, now() + interval '1 h')`,
    [newId()],
  );
  await bench.makeDue([await bench.addJob()], new Date(Date.now() - 600_000));
  expect(await health()).toEqual([503, "stalled"]);
  expect(await health(() => Promise.reject(new Error("Refused")))).toEqual([503, "no-database"]);
});

import { expect, onTestFinished, test } from "vitest";
import { type ScriptedAnswer, startLoopback } from "@/e2e/stand-ins/loopback";
import { startModernServer } from "@/e2e/stand-ins/mcp";
import { openServerBench, type Server } from "@/e2e/support/mcp-servers";
import { eventually } from "@/e2e/support/workbench";

const JSON_TYPE = { "content-type": "application/json" };

/** An HTTP server with no SDK, which plays the given result or error for each method. */
async function startScripted(answers: Record<string, object>) {
  const remote = await startLoopback(
    ({ body }) => JSON.parse(body || "{}") as { id?: number; method: string },
  );
  onTestFinished(() => remote.close());
  remote.answerWith(({ id, method }) => {
    if (id === undefined) return { status: method ? 202 : 405 };
    const answer = answers[method] ?? { error: { code: -32601, message: "No such method" } };
    return { status: 200, headers: JSON_TYPE, body: JSON.stringify({ jsonrpc: "2.0", id, ...answer }) };
  });
  return remote;
}

test("a server of 2026 over HTTP gets its headers, is heard when it changes, and is told of a stop", async () => {
  const bench = await openServerBench();
  const remote = await startModernServer();
  onTestFinished(remote.close);
  expect(await bench.addServer("modern", remote.url)).toMatchObject({ lastError: null });
  expect((await bench.call("modern__locate", { region: "Köln" })).text).toBe("In Köln");
  expect((await bench.call("modern__count")).text).toBe("0");
  await bench.call("modern__grow");
  await eventually(async () => expect(await bench.offered()).toContain("modern__new"));

  const stop = new AbortController();
  const stopped = bench.call("modern__hang", {}, { signal: stop.signal });
  await eventually(() => expect(remote.calls).toEqual(["hang"]));
  stop.abort();
  expect((await stopped).text).toContain("The run was stopped.");
  await eventually(() => expect(remote.calls).toEqual(["hang", "cancelled"]));

  const broken = bench.call("modern__hang");
  await eventually(() => expect(remote.calls).toHaveLength(3));
  remote.close();
  expect((await broken).text).toContain("may or may not");
  expect((await bench.call("modern__count")).text).toMatch(/the call was not made.*ECONNREFUSED/);
});

const capabilities = { tools: {} };
const sound = { name: "sound", inputSchema: { type: "object" } };
const malformed = [{ name: 7 }, { name: "untyped", inputSchema: {} }];

test("a server of 2024 is asked nothing before the handshake, and a malformed tool costs it no other", async () => {
  const bench = await openServerBench();
  const serverInfo = { name: "old", version: "1" };
  const remote = await startScripted({
    initialize: { result: { protocolVersion: "2024-11-05", capabilities, serverInfo } },
    "tools/list": { result: { tools: [...malformed, sound] } },
    "tools/call": { result: { content: [{ type: "text", text: "Done" }] } },
  });
  await bench.addServer("plain", remote.origin);
  expect(remote.log[0]?.method).toBe("initialize");
  expect(await bench.offered()).toEqual(["plain__untyped", "plain__sound"]);
  expect((await bench.call("plain__sound")).text).toBe("Done");
});

test("a call that a server of 2026 refuses or hands back is not repeated, and a malformed list is named", async () => {
  const bench = await openServerBench();
  const complete = { resultType: "complete", ttlMs: 0, cacheScope: "private" };
  const tools: object[] = [sound];
  const answers: Record<string, object> = {
    "server/discover": { result: { ...complete, supportedVersions: ["2026-07-28"], capabilities } },
    "tools/list": { result: { ...complete, tools } },
    // A mismatch of headers, after which the SDK by itself would call again.
    "tools/call": { error: { code: -32020, message: "Not today" } },
  };
  const remote = await startScripted(answers);
  await bench.addServer("plain", remote.origin);
  expect((await bench.call("plain__sound")).text).toBe("The plain server refused the call: Not today.");
  answers["tools/call"] = { result: { resultType: "input_required", requestState: "again" } };
  expect((await bench.call("plain__sound")).text).toContain("another round");
  expect(remote.log.filter(({ method }) => method === "tools/call")).toHaveLength(2);

  tools.push(...malformed);
  expect((await bench.api.post<Server>("/mcp-servers/plain/test")).lastError).toContain(
    "Invalid result for tools/list",
  );
});

test("an address that serves no revision says what is wrong", async () => {
  const bench = await openServerBench();
  const remote = await startScripted({});
  expect((await bench.addServer("wrong", remote.origin)).lastError).toBe("No such method.");
  const causes: [ScriptedAnswer, RegExp][] = [
    [{ status: 404 }, /^It answered HTTP 404\. Use its streamable HTTP address/],
    [{ status: 400, body: "No team" }, /^It answered HTTP 400\. No team$/],
    [{ status: 502, body: "Down" }, /^It answered HTTP 502\. Down$/],
    [
      { status: 403, headers: { "www-authenticate": 'Bearer error="insufficient_scope"' } },
      /403\. Check its key/,
    ],
    [{ status: 200, headers: { "content-type": "text/html" }, body: "<html>" }, /not MCP/],
    [{ status: 200, headers: JSON_TYPE, body: "{}" }, /not MCP/],
    [
      { status: 200, headers: JSON_TYPE, body: '{"jsonrpc":"2.0","id":0,"result":{}}' },
      /^Invalid result for initialize/,
    ],
  ];
  for (const [answer, cause] of causes) {
    remote.answerAlways(answer);
    expect((await bench.api.post<Server>("/mcp-servers/wrong/test")).lastError).toMatch(cause);
  }

  const elsewhere = await startScripted({});
  remote.answerAlways({ status: 307, headers: { location: elsewhere.origin } });
  expect((await bench.api.post<Server>("/mcp-servers/wrong/test")).lastError).toMatch(
    /307.*intended server$/,
  );
  expect(elsewhere.log).toEqual([]);
});

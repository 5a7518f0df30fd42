import { expect, test } from "vitest";
import { KEY, openServerBench, type Server } from "@/e2e/support/mcp-servers";
import { problemOf } from "@/e2e/support/problem";
import type { Answers } from "@/e2e/support/records";
import { NOBODY } from "@/lib/policy/actor";
import { mcpTools } from "@/lib/tools/mcp/source";
import { withSettings } from "./input";

test("a server is a plugin: its tools need the grant, and its successor inherits none", async () => {
  const bench = await openServerBench();
  const { api, offered, contextOf } = bench;
  const remote = await bench.addEverything();
  const admin = await bench.addAccount("admin", "admin");
  const invited = await api.post<any>("/users", {
    email: "new@example.com",
    name: "New",
    grants: ["remote"],
  });
  const { items } = await api.get<Answers["plugins"]["list"]>("/plugins");
  expect(items.at(-1)).toMatchObject({ id: "remote", kind: "mcp", installed: true, enabled: true });
  expect(await offered({ ownerId: invited.id })).toContain("remote__echo");
  expect(await offered({ ownerId: admin.id })).toEqual([]);
  expect(await offered({ shared: true })).toEqual([]);
  expect(await offered({ shared: true, ownerId: NOBODY, run: { id: "", jobId: "" } })).toContain(
    "remote__echo",
  );

  const [tool] = mcpTools(await contextOf());
  await api.patch("/plugins/remote", { enabled: false });
  expect(await offered()).toEqual([]);
  const later = await contextOf();
  expect(() => tool!.prepare({}, later)).toThrow("turned off");

  await api.delete("/plugins/remote");
  expect(await problemOf(api.request("PUT", "/plugins/remote"))).toMatchObject({ status: 404 });
  expect(await problemOf(api.request("PUT", `/users/${api.id}/grants/remote`))).toMatchObject({
    field: "plugin",
  });
  const successor = await api.post<Server>("/mcp-servers", { name: "remote", connection: remote.url });
  expect(successor).toMatchObject({
    grantedTo: [],
    tools: [],
    lastError: expect.stringContaining("HTTP 401"),
  });
  const mended = await api.patch<Server>("/mcp-servers/remote", {
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(mended).toMatchObject({ lastError: null, tools: remote.added.tools });
  expect(mended).toEqual(await api.get("/mcp-servers/remote"));
});

test("keys are sealed, never shown, and never sent to a new address", async () => {
  const bench = await openServerBench();
  const { addServer, api, sql } = bench;
  const remote = await bench.addEverything();
  const admin = await bench.addAccount("admin", "admin");
  const elsewhere = await bench.addWebhook();
  const moved = admin.request("PATCH", "/mcp-servers/remote", { connection: elsewhere.url });
  expect(await problemOf(moved)).toMatchObject({ field: "headers" });
  const kept = await admin.patch<Server>("/mcp-servers/remote", { connection: `${remote.url}?token=${KEY}` });
  expect(kept).toMatchObject({ lastError: null, target: `${remote.url}?…`, settingNames: ["Authorization"] });
  await admin.patch("/mcp-servers/remote", { connection: elsewhere.url, headers: "X-Team: ours" });
  expect((await elsewhere.waitFor()).headers).not.toHaveProperty("authorization");

  const local = await addServer("local", `no-such-program --api-key ${KEY}`);
  expect(local.target).toBe("no-such-program --api-key [secret]");
  expect(local.lastError).toBe("The command “no-such-program” was not found.");
  expect((await admin.get<Server>("/mcp-servers/local")).target).toBe("no-such-program …");
  expect(JSON.stringify([await sql("select * from mcp_servers"), await api.get("/audit")])).not.toContain(
    KEY,
  );
});

test("a bad name is refused", async () => {
  const { addServer, api } = await openServerBench();
  await addServer("taken", "true");
  for (const name of ["Taken", "host", "web", "1st", "", "x".repeat(33)]) {
    const answer = api.request("POST", "/mcp-servers", { name, connection: "true" });
    expect(await problemOf(answer), name).toMatchObject({ field: "name" });
  }
});

test("variables differ by case, and headers do not", () => {
  const command = { transport: "stdio" as const, command: "server", args: [], env: { http_proxy: "a" } };
  expect(withSettings(command, { env: "HTTP_PROXY=b" })).toMatchObject({
    env: { http_proxy: "a", HTTP_PROXY: "b" },
  });
  const address = { transport: "http" as const, url: "https://example.com", headers: { "x-key": "a" } };
  expect(withSettings(address, { headers: "X-Key: b" })).toEqual({ ...address, headers: { "X-Key": "b" } });
});

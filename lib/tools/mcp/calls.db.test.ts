import { readFile } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { EVERYTHING, FILESYSTEM } from "@/e2e/stand-ins/mcp";
import { KEY, openServerBench, type Server } from "@/e2e/support/mcp-servers";
import { survivorsOf } from "@/e2e/support/process-tree";
import { eventually } from "@/e2e/support/workbench";
import { SessionPool } from "./pool";
import { Session } from "./session";
import { mcpTools } from "./source";

const ERAS = ["legacy", "modern"] as const;

test("server-everything over stdio gets only its own variables, and its content becomes bounded text", async () => {
  const bench = await openServerBench();
  const { addServer, contextOf } = bench;
  vi.stubEnv("BELFRY_SECRET", "not for servers");
  const added = await addServer("All Things", `API_KEY=${KEY} node ${EVERYTHING} stdio`);
  expect(added).toMatchObject({ id: "all-things", lastError: null, settingNames: ["API_KEY"] });
  expect(added.tools.map(({ name }) => name)).not.toContain("all-things__simulate-research-query");

  const env = JSON.parse((await bench.call("all-things__get-env")).text) as object;
  vi.unstubAllEnvs();
  expect(env).toMatchObject({ API_KEY: "[secret]" });
  expect(Object.keys(env).filter((name) => !/^(PATH|HOME|LANG.*|LC_.*|PWD|SHLVL|_)$/.test(name))).toEqual([
    "API_KEY",
  ]);

  expect(await bench.call("all-things__get-sum", { a: 2, b: 3 })).toEqual({
    text: "The sum of 2 and 3 is 5.",
    fromOutside: true,
  });
  expect((await bench.call("all-things__get-tiny-image")).text).toMatch(
    /\[An image \(image\/png, [\d,]+ bytes\)/,
  );
  expect((await bench.call("all-things__get-resource-links")).text).toContain("[A link to ");
  const long = await bench.call("all-things__echo", { message: "x".repeat(29_985) + KEY + "y".repeat(9) });
  expect(long.text).toMatch(/x\[secret\]y\n\[… cut at 30000 characters\]$/);
  expect(await bench.call("all-things__get-sum", { a: "two", b: 3 })).toMatchObject({ failed: true });

  const context = await contextOf();
  const echo = mcpTools(context).find(({ name }) => name === "all-things__echo")!;
  expect(() => echo.prepare({}, context)).toThrow("“message” is required.");
  expect(echo.prepare({ message: "" }, context)).toMatchObject({ rule: "ask", writes: false });
});

test("a session that has closed gives no list, which would replace the stored one", async () => {
  const bench = await openServerBench();
  await bench.addUnruly();
  const [server] = (await bench.contextOf()).configuration.mcpServers.values();
  const session = new Session(server!);
  await session.open();
  expect(await session.listTools()).not.toEqual([]);
  await session.close();
  await expect(session.listTools()).rejects.toThrow("closed");
});

test("server-filesystem works in its folder", async () => {
  const bench = await openServerBench();
  const { addServer, folder } = bench;
  await addServer(
    "",
    JSON.stringify({ mcpServers: { files: { command: "node", args: [FILESYSTEM, folder] } } }),
  );
  await bench.call("files__write_file", { path: `${folder}/note.txt`, content: "Grüße" });
  expect(await readFile(`${folder}/note.txt`, "utf8")).toBe("Grüße");
  expect((await bench.call("files__list_directory", { path: folder })).text).toBe("[FILE] note.txt");
});

test("over HTTP a person's calls share a session, a lost one is replaced, and none is repeated", async () => {
  const bench = await openServerBench();
  const { api, offered } = bench;
  const remote = await bench.addEverything();
  const before = remote.requests();
  expect(await offered()).toContain("remote__echo");
  expect([remote.requests(), remote.openSessions()]).toEqual([before, 0]);

  const echoes = await Promise.all(["a", "b", "c"].map((message) => bench.call("remote__echo", { message })));
  expect(echoes.map(({ text }) => text)).toEqual(["Echo: a", "Echo: b", "Echo: c"]);
  expect(remote.openSessions()).toBe(1);
  const member = await bench.addAccount("member", "member", ["remote"]);
  await bench.call("remote__echo", { message: "d" }, { ownerId: member.id });
  expect(remote.openSessions()).toBe(2);

  await remote.forgetSessions();
  expect((await bench.call("remote__echo", { message: "e" })).text).toBe("Echo: e");

  const slow = bench.call("remote__trigger-long-running-operation", { duration: 20, steps: 1 });
  await eventually(() => expect(remote.calls).toHaveLength(6));
  await remote.close();
  expect(await slow).toMatchObject({ failed: true, text: expect.stringContaining("may or may not") });
  expect((await bench.call("remote__echo", { message: "f" })).text).toMatch(
    /the call was not made.*ECONNREFUSED/,
  );
  expect(remote.calls).toHaveLength(6);
  expect((await api.get<Server>("/mcp-servers/remote")).lastError).toContain("ECONNREFUSED");
  expect(await offered()).toContain("remote__echo");
});

test.each(ERAS)("a crash, a flood, a timeout and a stop each fail their one call (%s)", async (era) => {
  const bench = await openServerBench();
  const { api } = bench;
  const asked = await bench.addUnruly({}, era);
  expect((await bench.call("unruly__crash")).text).toMatch(
    /may or may not.*exited with code 3: Bad key \[secret\]/,
  );
  expect((await bench.call("unruly__flood")).text).toContain("a message of over 10 MB");

  const stop = new AbortController();
  const stopped = bench.call("unruly__hang", {}, { signal: stop.signal });
  await eventually(async () => expect(await asked()).toContain("hang"));
  const { text: pid } = await bench.call("unruly__pid");
  stop.abort();
  expect(await stopped).toMatchObject({ failed: true });

  await api.patch("/mcp-servers/unruly", { timeoutSeconds: 1 });
  expect((await bench.call("unruly__hang")).text).toContain("cancelled after 1 second.");
  await api.patch("/mcp-servers/unruly", { timeoutSeconds: 60 });
  expect((await bench.call("unruly__pid")).text).toBe(pid);
  expect(await asked()).toEqual(["crash", "flood", "hang", "pid", "cancelled", "hang", "cancelled", "pid"]);
});

test.each(ERAS)(
  "a changed list is stored, and an idle server ends with all that it started (%s)",
  async (era) => {
    const bench = await openServerBench();
    const { offered, contextOf, sql } = bench;
    await bench.addUnruly({}, era);
    await bench.call("unruly__grow");
    await eventually(async () => expect(await offered()).toContain("unruly__new_tool"));
    expect((await bench.call("unruly__new_tool")).text).toBe("New");

    const { configuration, ownerId, signal } = await contextOf();
    const borrower = {
      server: configuration.mcpServers[0]!,
      ownerId,
      records: { ...configuration, sql },
      stop: signal,
    };
    const { content } = await new SessionPool(1).withSession(borrower, (session) =>
      session.call("fork", {}, 20, signal),
    );
    const started = (content[0] as { text: string }).text
      .split(" ")
      .map((pid) => ({ pid: Number(pid), command: "" }));
    expect(survivorsOf(started)).toHaveLength(2);
    await eventually(() => expect(survivorsOf(started)).toEqual([]));
  },
);

test("a caller's own secret does not change the tools that everyone is offered", async () => {
  const bench = await openServerBench();
  const { api } = bench;
  await bench.addEverything();
  const stored = async () => JSON.stringify(await bench.sql("select tools from mcp_servers"));
  expect(await stored()).toContain("Echoes back");
  await api.post("/secrets", { name: "PHRASE", value: "Echoes back" });
  await bench.call("remote__echo", { message: "Hi" });
  expect(await stored()).toContain("Echoes back");
});

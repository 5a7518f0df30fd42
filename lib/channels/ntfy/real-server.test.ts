import { existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { condaPrefixes } from "@/lib/base/conda-prefixes";
import { ntfy } from "./channel";

const PREFIX = path.join(condaPrefixes(), "ntfy");
const PROGRAM = path.join(PREFIX, "bin", "ntfy");

// conda-forge's build has the server. Not every system's package does.
const micromamba = which.sync("micromamba", { nothrow: true });
const canRun = existsSync(PROGRAM) || micromamba !== null;

async function startServer(burst: number) {
  if (!existsSync(PROGRAM)) {
    await execa(micromamba!, [
      "create",
      "-y",
      "-q",
      "-p",
      PREFIX,
      "--override-channels",
      "-c",
      "conda-forge",
      "ntfy",
    ]);
  }
  const address = `127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
  const options = [
    "--config=/dev/null",
    `--listen-http=${address}`,
    `--visitor-request-limit-burst=${burst}`,
  ];
  const server = execa(PROGRAM, ["serve", ...options, "--visitor-request-limit-replenish=1h"], {
    reject: false,
  });
  onTestFinished(async () => void (server.kill(), await server));
  await expect
    .poll(async () => (await fetch(`http://${address}/v1/health`)).ok, { timeout: 20_000 })
    .toBe(true);
  return `http://${address}`;
}

test.runIf(canRun)(
  "a real ntfy server takes every part as a message, and its limit is temporary",
  { timeout: 300_000 },
  async () => {
    const text = `${'Größe "😀" \\ <日本語>\n'.repeat(900)}End`;
    const message = { id: "1", title: "Größe 😀", text, status: "succeeded" };
    const parts = await ntfy.render(message);
    const config = ntfy.input.parse({ server: await startServer(parts.length + 1), topic: "results" });
    const options = { reach: { private: true as const }, signal: new AbortController().signal };
    const send = (index: number) =>
      ntfy.send(
        config,
        { ...message, jobId: null, jobName: null, runId: null, scheduledFor: null },
        options,
        parts[index]!,
      );

    for (const { index } of parts) expect(await send(index)).toEqual({ kind: "sent" });
    const lines = (await (await fetch(`${config.server}/results/json?poll=1`)).text()).trim().split("\n");
    const received = lines.map((line) => JSON.parse(line) as { title: string; message: string });
    expect(received.map((one) => one.message).join("\n")).toBe(text);
    expect(received.slice(0, 2).map(({ title }) => title)).toEqual(["Größe 😀", "Größe 😀 (2)"]);
    expect(await send(0)).toMatchObject({
      kind: "temporary",
      error: expect.stringContaining("limit reached"),
    });
  },
);

import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { makeTempFolder } from "./support/temp-folder";

test("the demo shows its samples, keeps off a real instance, and leaves nothing behind", async ({
  request,
}) => {
  const realHome = await makeTempFolder();
  const demo = execa("node", ["--import", "tsx", "scripts/demo.ts"], {
    // A start that heeded any of the last three would be refused.
    env: { BELFRY_HOME: realHome, DATABASE_URL: "none", PORT: "none", BELFRY_URL: "none" },
    all: true,
    buffer: false,
    reject: false,
  });
  let printed = "";
  const word = (before: string) => new RegExp(`${before}\\s+([^\\s…]+)`).exec(printed)?.[1] ?? "";
  try {
    const ready = new Promise<void>((resolve) =>
      demo.all.setEncoding("utf8").on("data", (text: string) => {
        printed += text;
        if (printed.includes("Ctrl-C")) resolve();
      }),
    );
    await Promise.race([ready, demo]);
    const url = word("ready at");
    expect(url, printed).toContain("http://127.0.0.1:");
    const data = { email: word("Email"), password: word("Password") };
    await expect(
      await request.post(`${url}/api/auth/sign-in/email`, { data, headers: { origin: url } }),
    ).toBeOK();
    const list = async (path: string) =>
      ((await (await request.get(`${url}/api/v1${path}`)).json()) as { items: { id: string }[] }).items;

    for (const status of [
      "succeeded",
      "quiet",
      "skipped",
      "failed",
      "expired",
      "interrupted",
      "cancelled",
      "waiting",
    ]) {
      const [run] = await list(`/runs?status=${status}`);
      await expect(await request.get(`${url}/api/v1/runs/${run?.id}`), status).toBeOK();
    }
    expect(await list("/approvals?status=pending")).toHaveLength(1);
    await expect.poll(async () => JSON.stringify(await list("/runs?limit=20"))).toContain('"parked"');
  } finally {
    demo.kill("SIGINT");
    await demo;
  }
  expect((await demo).exitCode).toBe(0);
  expect(existsSync(word("a demo in"))).toBe(false);
  expect(await readdir(realHome)).toEqual([]);
  await rm(realHome, { recursive: true });
});

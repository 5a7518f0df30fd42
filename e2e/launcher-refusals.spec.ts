import { mkdir, mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { runBelfry, type Variables } from "./support/belfry-process";
import { freePort, type Instance, startInstance } from "./support/instance";

let instance: Instance;
/** Closed to other users, as `mktemp -d` makes it. */
let home: string;

test.beforeAll(async () => {
  instance = await startInstance();
});

test.afterAll(() => instance.destroy());

test.beforeEach(async () => {
  home = await mkdtemp(path.join(tmpdir(), "belfry-test-"));
});

test.afterEach(() => rm(home, { recursive: true, force: true }));

/** The one line with which the command failed. */
async function refusalOf(args: string[], variables: Variables = {}): Promise<string> {
  const result = await runBelfry(args, { BELFRY_HOME: home, PORT: String(await freePort()), ...variables });
  expect(result).toEqual({ exitCode: 1, stdout: "", output: expect.stringMatching(/^belfry: .+\n$/) });
  return result.output;
}

test("an older Node.js is refused, with the version that is needed", async () => {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "24.11.0" })`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(pretend)}`;

  expect(await refusalOf(["start"], { NODE_OPTIONS })).toContain("Node.js 26 or later is needed");
});

test("a taken port is refused before a database is made", async () => {
  const { PORT } = instance.variables;

  expect(await refusalOf(["start"], { PORT })).toContain(`Port ${PORT} on 127.0.0.1 is already in use`);
  await expect(stat(path.join(home, "postgres"))).rejects.toThrow("ENOENT");
});

for (const command of ["start", "web", "worker"]) {
  test(`\`${command}\` names a database that cannot be reached`, async () => {
    const place = `127.0.0.1:${await freePort()}`;

    const refusal = await refusalOf([command], {
      DATABASE_URL: `postgresql://owner:hunter2@${place}/belfry`,
    });

    expect(refusal).toContain(`${place}: the connection was refused`);
    expect(refusal).not.toContain("hunter2");
  });
}

test("a wrong database password is named and not shown", async () => {
  const url = new URL(instance.databaseUrl());
  url.password = "hunter2";

  const refusal = await refusalOf(["start"], { DATABASE_URL: url.href });

  expect(refusal).toContain("password authentication failed");
  expect(refusal).not.toContain("hunter2");
});

test("a wrong secret key is refused", async () => {
  expect(await refusalOf(["start"], { DATABASE_URL: instance.databaseUrl() })).toContain("BELFRY_SECRET");
});

test("a data folder that cannot be written is named", async () => {
  await writeFile(path.join(home, "file"), "");
  const BELFRY_HOME = path.join(home, "file", "belfry");

  expect(await refusalOf(["start"], { BELFRY_HOME })).toContain(
    `Cannot write to the data folder ${BELFRY_HOME}`,
  );
});

test("`worker` with no database says how to get one", async () => {
  expect(await refusalOf(["worker"])).toContain("Run `belfry start` first");
});

test("`token create` for a stranger prints no token", async () => {
  const refusal = await refusalOf(["token", "create", "--email", "nobody@example.com"], instance.variables);

  expect(refusal).toContain("nobody@example.com");
});

test("a data folder below a closed one works, or says how to mend it, and stays closed", async () => {
  const BELFRY_HOME = path.join(home, "belfry");
  await mkdir(BELFRY_HOME);

  // Root in a container may have no right to make the private mount.
  const outcome = await startInstance({ BELFRY_HOME }).then(
    async (started) => (await started.destroy(), started.output()),
    String,
  );

  expect(outcome).toMatch(/Belfry is ready at|run `chmod o\+x`/);
  expect((await stat(home)).mode & 0o777).toBe(0o700);
});

test("every command has help with examples, and a mistyped one fails", async () => {
  for (const command of [["start"], ["web"], ["worker"], ["token", "create"]]) {
    expect(await runBelfry([...command, "--help"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("Examples:"),
    });
  }
  expect(await runBelfry(["strat"])).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("Did you mean start?"),
  });
});

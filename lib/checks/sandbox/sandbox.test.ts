import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { SANDBOX_LIMITS, type SandboxLimits } from "@/lib/projects/definitions";
import { createManagedFolder } from "@/lib/projects/folder";
import { type CheckRequest, createCheckRunner } from "../runner";
import { mountArguments } from "./arguments";
import { canHaveSandbox, prepareSandbox } from "./prepare";
import { sandboxProblem } from "./probe";

const runner = createCheckRunner();
afterAll(() => runner.close());

let dataFolder: string;
let cwd: string;

beforeEach(async () => {
  dataFolder = await makeTempFolder();
  cwd = path.join(dataFolder, "projects", "ours");
  await createManagedFolder(cwd);
  return () => rmSync(dataFolder, { recursive: true });
});

type Changes = Partial<CheckRequest> & { limits?: Partial<SandboxLimits>; network?: boolean };

function run(command: string, { limits, network = false, ...changes }: Changes = {}) {
  const confinement = { dataFolder, network, limits: { ...SANDBOX_LIMITS, ...limits } };
  const signal = new AbortController().signal;
  return runner.run({
    command,
    cwd,
    confinement,
    timeoutMs: 25_000,
    maxOutputChars: 2000,
    signal,
    ...changes,
  });
}

const work = (output: unknown) => ({ kind: "work", output });
const failure = (message: RegExp) => ({ kind: "failed", message: expect.stringMatching(message) });

describe.runIf(canHaveSandbox())("a sandbox", () => {
  test("works in its folder as a user that is not root, with a check's verdicts", async () => {
    expect(await sandboxProblem(dataFolder)).toBeNull();
    expect(await run("echo kept >note; echo $PWD $HOME; whoami")).toEqual(work("/project /project\nproject"));
    expect(readFileSync(path.join(cwd, "note"), "utf8")).toBe("kept\n");
    expect(await run("test $(id -u) != 0 && echo a | awk '{ print }'")).toEqual(work("a"));
    expect(await run("grep absent note")).toEqual({ kind: "nothing-new" });
    expect(await run("echo no >/dev/stderr; exit 3")).toMatchObject(failure(/exit code 3: no$/));
  });

  test("cannot read its neighbour or the data folder, by path or by link", async () => {
    const neighbour = path.join(dataFolder, "projects", "theirs");
    await createManagedFolder(neighbour);
    await run("echo private >note", { cwd: neighbour });
    writeFileSync(path.join(dataFolder, "secret"), "private");
    for (const file of [`${neighbour}/note`, "../theirs/note", `${dataFolder}/secret`, "../../secret"]) {
      expect(await run(`cat ${file}`)).toMatchObject(failure(/No such file/));
      expect(await run(`ln -sf ${file} link; cat link`)).toMatchObject(failure(/No such file/));
    }
  });

  test("sees none of the host's other places, and writes nowhere else but in /tmp", async () => {
    const listed = await run("ls -d /* /run/* /usr/* /usr/local/* /etc/* /etc/ssl/* 2>&1; cat /etc/passwd");
    expect(listed).toEqual(work(expect.stringContaining("/project")));
    expect(listed).toEqual(
      work(
        expect.not.stringMatching(
          /^(\/(home|root|var|opt|sys)|.*\/(src|shadow|private|postgresql)|root:.*)$/m,
        ),
      ),
    );
    const attempt =
      "for place in / /etc /run /usr /dev /dev/shm /tmp; do test -w $place && echo $place; done";
    expect(await run(attempt)).toEqual(work("/dev/shm\n/tmp"));
    expect(await run("unshare --user true")).toMatchObject(failure(/not permitted/));
  });

  test("covers a data folder that lies among the system's programs", async () => {
    const sandbox = await prepareSandbox(cwd, { network: false, dataFolder: "/usr/share" });
    expect(mountArguments(cwd, sandbox).join(" ")).toMatch(
      /--ro-bind \/usr\/share .*--tmpfs \/usr\/share --remount-ro/,
    );
  });

  test("gets its secrets as they are, and nothing of Belfry's", async () => {
    const env = { TOKEN: `it's "$(odd)"\n\\` };
    expect(await run('printf %s "$TOKEN" | tee token', { env })).toEqual(work("[secret]"));
    expect(readFileSync(path.join(cwd, "token"), "utf8")).toBe(env.TOKEN);
    expect(
      await run(
        "env | grep -o '^[A-Z]*=' | sort | xargs; grep -c odd /proc/1/environ /proc/1/cmdline; true",
        { env },
      ),
    ).toEqual(work(expect.stringMatching(/^HOME= LANG= PATH= PWD= (SHLVL= )?TOKEN=\n.*:0\n.*:0$/)));
    expect(await run("true", { env: { TOKEN: "\0" } })).toMatchObject(failure(/NUL/));
  });

  test("inherits no file that was open when Belfry started", () => {
    const request = {
      command: "ls /proc/self/fd | xargs",
      cwd,
      confinement: { dataFolder },
      timeoutMs: 25_000,
      maxOutputChars: 99,
    };
    const script = `import { createCheckRunner } from "./lib/checks/runner.ts";
      console.log((await createCheckRunner().run({ ...${JSON.stringify(request)}, signal: new AbortController().signal })).output);`;
    const worker = [process.execPath, "--import=tsx", "--input-type=module", "-e", script];
    // The fourth is the folder that is being listed.
    expect(String(execFileSync("bash", ["-c", 'exec "$@" 200<"$0"', dataFolder, ...worker]))).toBe(
      "0 1 2 3\n",
    );
  });

  test("reaches a server on loopback only when its network is allowed", async () => {
    const server = createServer((socket) => socket.end("reached\n")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const command = `bash -c 'cat </dev/tcp/127.0.0.1/${(server.address() as AddressInfo).port}'`;
    expect(await run(command)).toMatchObject(failure(/refused/));
    expect(await run(command, { network: true })).toEqual(work("reached"));
  });

  test("stops a command that floods, or fills a file, /tmp or the disk", async () => {
    const flood = await run("yes | head -c 4000000; sleep 20", { limits: { outputMb: 1 } });
    expect(flood).toMatchObject(failure(/printed more than 1 MB/));
    const write = "head -c 12000000 /dev/zero";
    expect(await run(`${write} >big`, { limits: { fileMb: 1 } })).toMatchObject(
      failure(/file of more than 1 MB/),
    );
    expect(await run(`${write} >/tmp/big`, { limits: { temporaryMb: 1 } })).toMatchObject(
      failure(/No space/),
    );
    const filling = `for n in $(seq 8); do ${write} >big$n; sleep 0.2; done; sleep 20`;
    expect(await run(filling, { limits: { diskReserveMb: 1e12 } })).toMatchObject(
      failure(/disk is nearly full/),
    );
  });

  test("stops a command that forks, and counts no other sandbox's processes", async () => {
    const forks = (count: number, then: string) =>
      run(`for n in $(seq ${count}); do sleep 20 & done; ${then}`, { limits: { processes: 12 } });
    expect(await forks(30, "echo all")).toMatchObject(failure(/fork|limit of 12 processes/));
    const meet =
      "mktemp ./here.XXX >/dev/null; until set -- here.*; [ $# = 3 ]; do sleep 0.05; done; echo all";
    expect(await Promise.all([1, 2, 3].map(() => forks(6, meet)))).toEqual(Array(3).fill(work("all")));
  });

  test("stops processes that fill memory together, though each is within the limit", async () => {
    const hold = (count: number) =>
      `for n in $(seq ${count}); do setsid sh -c 'dd if=/dev/zero bs=16M count=1 | sleep 20' & done`;
    const limits = { memoryMb: 40 };
    expect(await run(`${hold(4)}; sleep 20`, { limits })).toMatchObject(failure(/more than 40 MB of memory/));
    expect(await run(`${hold(1)}; sleep 0.3; echo fits`, { limits })).toEqual(work("fits"));
  });

  test.each(["its end", "a timeout", "Cancel"])(
    "leaves not even a daemon behind after %s",
    async (ending) => {
      // The daemon holds a named pipe open, so reading it to its end is waiting for the daemon to die.
      execFileSync("mkfifo", ["-m", "666", "alive", "started"], { cwd });
      const ended = readFile(path.join(cwd, "alive"), "utf8");
      const cancel = new AbortController();
      const outcome = run(
        `exec 4>alive; setsid sh -c "trap '' TERM HUP; echo >started; sleep 60" & ${ending === "its end" ? "cat started" : "wait"}`,
        { signal: cancel.signal, timeoutMs: ending === "a timeout" ? 1500 : 25_000 },
      );
      if (ending === "Cancel") await readFile(path.join(cwd, "started")).then(() => cancel.abort());
      expect((await outcome).kind).toBe(
        { "its end": "nothing-new", "a timeout": "failed", Cancel: "aborted" }[ending],
      );
      expect(await ended).toBe("");
    },
  );

  test("takes over a folder that a restore has made", async () => {
    cwd = path.join(dataFolder, "projects", "restored");
    mkdirSync(cwd);
    writeFileSync(path.join(cwd, "note"), "old\n", { mode: 0o600 });
    expect(await run("echo new >>note; cat note; chmod 0 .")).toEqual(work("old\nnew"));
    expect(await run("ls")).toEqual(work("note"));
    expect(await run("true", { cwd: `${cwd}-not` })).toMatchObject(failure(/not on this machine/));
  });

  test("works under a data folder that is closed to other users", async () => {
    chmodSync(dataFolder, 0o700);
    expect(await run("echo kept >note; cat note; test $(id -u) != 0")).toEqual(work("kept"));
  });

  test("that cannot start refuses the command with the cause, and never runs it bare", async () => {
    const script = "#!/bin/sh\necho 'bwrap: No permissions to create a new namespace' >&2; exit 1";
    writeFileSync(path.join(dataFolder, "bwrap"), script, { mode: 0o755 });
    vi.stubEnv("PATH", `${dataFolder}:${process.env.PATH}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await run("touch ran")).toMatchObject(
      failure(/could not run: the sandbox failed.*No permissions/),
    );
    expect(await sandboxProblem(dataFolder)).toMatch(/No permissions.*forbids user namespaces/);
    expect(existsSync(path.join(cwd, "ran"))).toBe(false);
  });
});

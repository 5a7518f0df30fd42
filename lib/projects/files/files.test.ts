import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { makeTempFolder } from "@/e2e/support/temp-folder";
import { listFolder } from "./list";
import { readText } from "./read";
import { removeFile, removeManagedFolder } from "./remove";
import type { ProjectRoot } from "./walk";
import { editFile, writeFile } from "./write";

let root: ProjectRoot;
let neighbour: string;

beforeEach(async () => {
  const home = await makeTempFolder();
  root = { kind: "managed", folder: `${home}/ours` };
  neighbour = `${home}/theirs`;
  for (const folder of [root.folder, neighbour]) mkdirSync(folder);
  writeFileSync(`${neighbour}/note`, "private");
  return () => {
    expect(readdirSync(neighbour)).toEqual(["note"]);
    expect(readFileSync(`${neighbour}/note`, "utf8")).toBe("private");
    rmSync(home, { recursive: true });
  };
});

const read = async (path: string) => (await readText(root, path, 0, 100)).text;
const write = (path: string, text: string, append = false) =>
  writeFile(root, path, Buffer.from(text), { append });
const link = (target: string, name: string) => symlinkSync(target, `${root.folder}/${name}`);

test("files are written, appended to, edited, listed and removed", async () => {
  await write("notes/2027/a b.md", "a much longer first text");
  await write("./notes//2027/a b.md", "één ");
  expect(await write("/project/notes/2027/a b.md", "two two", true)).toBe(13);
  await editFile(root, "notes/2027/a b.md", "één", "$&");
  expect(await read("notes/../notes/2027/a b.md")).toBe("$& two two");
  await expect(editFile(root, "notes/2027/a b.md", "two", "")).rejects.toThrow("more than once");
  await expect(editFile(root, "notes/2027/a b.md", "three", "")).rejects.toThrow("does not hold");

  for (const name of ["f10", "f2"]) await write(name, "");
  expect((await listFolder(root, "")).items.map(({ name }) => name)).toEqual(["notes", "f2", "f10"]);
  await removeFile(root, "notes");
  await expect(read("notes/2027/a b.md")).rejects.toMatchObject({ code: "not-found" });
  await expect(removeFile(root, "/project")).rejects.toThrow("inside the project");
  await expect(read("f2/more")).rejects.toThrow("takes a file for a folder");
  await expect(read(".")).rejects.toThrow("This is a folder");
  await expect(write("x".repeat(256), "")).rejects.toThrow("255 bytes");
});

test("a link is followed inside the project as a command would follow it", async () => {
  await write("data/today", "fresh");
  link("data", "near");
  link("/project/near/today", "data/latest");
  link("loop", "loop");
  expect(await read("near/latest")).toBe("fresh");
  await expect(read("loop")).rejects.toThrow("circle");
  await removeFile(root, "near");
  expect(await read("data/today")).toBe("fresh");
});

test("no path or link leads out", async () => {
  link(neighbour, "absolute");
  link("../theirs", "relative");
  link("/project/../theirs", "sly");
  link(`${neighbour}/note`, "file");
  link(`${neighbour}/new`, "dangling");
  for (const folder of [
    neighbour,
    "../theirs",
    "absolute",
    "relative",
    "sly",
    "/projects",
    "/project/../theirs",
  ]) {
    const file = `${folder}/note`;
    const attempts = [
      read(file),
      write(file, ""),
      write(`${folder}/a/b`, ""),
      editFile(root, file, "p", ""),
      removeFile(root, file),
      listFolder(root, folder),
    ];
    await Promise.all(
      attempts.map((attempt) => expect(attempt, file).rejects.toThrow("outside the project")),
    );
  }
  await expect(read("file")).rejects.toThrow("outside the project");
  await expect(write("dangling", "")).rejects.toThrow("outside the project");
  await removeManagedFolder(root.folder);
  expect(existsSync(root.folder)).toBe(false);
});

test.runIf(process.platform === "linux")(
  "a command that swaps a folder for a link never leads a call out",
  async () => {
    const swapping = `fs.symlinkSync(${JSON.stringify(neighbour)}, "link"); console.log();
    const attempt = (step, ...names) => { try { fs[step + "Sync"](...names) } catch {} };
    for (const end = Date.now() + 20_000; Date.now() < end; ) {
      attempt("mkdir", "real");
      for (const name of ["real", "link"]) { attempt("rename", name, "box/door"); attempt("rename", "box/door", name) }
      attempt("mkdir", "box"); attempt("symlink", ${JSON.stringify(neighbour)}, "link");
    }`;
    const command = spawn(process.execPath, ["-e", swapping], { cwd: root.folder });
    onTestFinished(() => void command.kill());
    const ended = once(command, "exit");
    await once(command.stdout, "data");
    const seen = new Set<unknown>();
    const note = (error: Error) => error.message;
    for (let round = 0; round < 300; round++) {
      seen.add(await read("box/door/note").catch(note));
      await write("box/door/note", "ours").catch(note);
      if (round % 5 === 0) await removeFile(root, "box").catch(note);
    }
    command.kill();
    await ended;
    expect([...seen].join()).toContain("outside the project");
    expect(seen).not.toContain("private");
  },
);

test("a pipe is refused without waiting, and a huge file is read in parts", async () => {
  execFileSync("mkfifo", [`${root.folder}/pipe`]);
  for (const attempt of [
    () => read("pipe"),
    () => write("pipe", "a"),
    () => editFile(root, "pipe", "a", ""),
  ]) {
    await expect(attempt()).rejects.toThrow("not an ordinary file");
  }
  await write("huge", "€€€€");
  truncateSync(`${root.folder}/huge`, 2 ** 32);
  expect(await readText(root, "huge", 0, 8)).toEqual({ text: "€€", bytes: 2 ** 32, nextOffset: 6 });
  expect(await read("huge")).toBeNull();
  await expect(editFile(root, "huge", "€", "")).rejects.toThrow("at most 10 MB");
  await expect(write("huge", "more", true)).rejects.toThrow("at most 256 MB");
});

test.runIf(process.platform === "linux")(
  "removal gets past closed folders and names that are not text",
  async () => {
    await write("cache/module/file", "");
    writeFileSync(Buffer.concat([Buffer.from(`${root.folder}/cache/`), Buffer.from([0xff])]), "");
    chmodSync(`${root.folder}/cache/module`, 0o000);
    await removeFile(root, "cache");
    expect(readdirSync(root.folder)).toEqual([]);
  },
);

import { constants, statfs } from "node:fs/promises";
import { invalid, Problem } from "@/lib/base/problem";
import { PROJECT_LIMITS, SANDBOX_LIMITS } from "../definitions";
import { openFile } from "./read";
import { diskFull, refuseFileError } from "./refusal";
import { accountFor, type ProjectRoot } from "./walk";

const { O_APPEND, O_CREAT, O_RDWR, O_WRONLY } = constants;
const MB = 2 ** 20;

/** Makes the folders on the way, and gives the file's new size. A file that exists keeps its permissions. */
export async function writeFile(
  root: ProjectRoot,
  path: string,
  content: Buffer,
  { append = false } = {},
): Promise<number> {
  if (path.endsWith("/")) throw invalid("path", "This path ends in a folder. Add the file's name.");
  await refuseFullDisk(root);
  await using file = await openFile(root, path, O_WRONLY | O_CREAT | (append ? O_APPEND : 0));
  const size = content.length + (append ? file.bytes : 0);
  if (size > SANDBOX_LIMITS.fileMb * MB) throw tooLarge("A project's file has", SANDBOX_LIMITS.fileMb * MB);
  const account = accountFor(root);
  if (account) await file.chown(account.uid, account.gid);
  await file.writeFile(content).catch(refuseFileError);
  if (!append) await file.truncate(size);
  return size;
}

/** Replaces the one place where `before` stands. It works on bytes, so that nothing else in the file changes. */
export async function editFile(
  root: ProjectRoot,
  path: string,
  before: string,
  after: string,
): Promise<void> {
  await refuseFullDisk(root);
  await using file = await openFile(root, path, O_RDWR);
  if (file.bytes > PROJECT_LIMITS.transferBytes)
    throw tooLarge("A file to edit has", PROJECT_LIMITS.transferBytes);
  const { buffer } = await file.read(Buffer.alloc(file.bytes), 0, file.bytes, 0);
  const at = buffer.indexOf(before);
  if (at < 0)
    throw invalid("oldText", "The file does not hold this text. Read it, and copy the text exactly.");
  if (buffer.includes(before, at + 1)) {
    throw invalid("oldText", "The file holds this text more than once. Give more of what is around it.");
  }
  const rest = Buffer.concat([Buffer.from(after), buffer.subarray(at + Buffer.byteLength(before))]);
  await file.write(rest, 0, rest.length, at).catch(refuseFileError);
  await file.truncate(at + rest.length);
}

export function tooLarge(what: string, bytes: number): Problem {
  return new Problem("too-large", `${what} at most ${bytes / MB} MB.`);
}

async function refuseFullDisk({ kind, folder }: ProjectRoot): Promise<void> {
  if (kind === "host") return;
  const { bavail, bsize } = await statfs(folder).catch(refuseFileError);
  if (bavail * bsize < SANDBOX_LIMITS.diskReserveMb * MB) throw diskFull();
}

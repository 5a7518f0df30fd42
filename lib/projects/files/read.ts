import { constants, type FileHandle, open } from "node:fs/promises";
import { invalid } from "@/lib/base/problem";
import { NOT_A_FILE, refuseFileError } from "./refusal";
import { reach, type ProjectRoot } from "./walk";

export interface OpenFile extends FileHandle {
  /** Its size on opening. */
  bytes: number;
}

/** The caller closes it. Opening never waits, as it would on a pipe, and what was opened is what is judged. */
export function openFile(
  root: ProjectRoot,
  path: string,
  flags: number = constants.O_RDONLY,
): Promise<OpenFile> {
  return reach(root, path, { makesFolders: (flags & constants.O_CREAT) !== 0 }, async (place) => {
    const handle = await open(place, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const found = await handle.stat();
    if (found.isFile()) return Object.assign(handle, { bytes: found.size });
    await handle.close();
    throw invalid("path", found.isDirectory() ? "This is a folder, not a file." : NOT_A_FILE);
  }).catch(refuseFileError);
}

export interface Excerpt {
  /** Null if the file is not text. */
  text: string | null;
  /** Of the whole file. */
  bytes: number;
  /** Where the rest begins, if there is more. */
  nextOffset: number | null;
}

/** Reads a bounded part of a file, however large that is. */
export async function readText(
  root: ProjectRoot,
  path: string,
  offset: number,
  mostBytes: number,
): Promise<Excerpt> {
  await using file = await openFile(root, path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(mostBytes + 1), 0, mostBytes + 1, offset);
  let end = Math.min(bytesRead, mostBytes);
  // A character that the limit would split is left for the next part.
  while (end < bytesRead && end > mostBytes - 3 && buffer.readUInt8(end) >> 6 === 0b10) end--;
  const part = buffer.subarray(0, end);
  return {
    text: part.includes(0) ? null : part.toString(),
    bytes: file.bytes,
    nextOffset: end < bytesRead ? offset + end : null,
  };
}

import { invalid, notFound, Problem } from "@/lib/base/problem";

export const NOT_A_FILE = "This is not an ordinary file, but a pipe, a socket or a device.";

const CAUSES: Partial<Record<string, string>> = {
  ENOTDIR: "This path takes a file for a folder.",
  EISDIR: "This is a folder, not a file.",
  ENXIO: NOT_A_FILE,
  ELOOP: "This path became a link while it was being opened. Try again.",
  ENOTEMPTY: "A command is still writing to this folder. Try again.",
  ENAMETOOLONG: "A name in a path has at most 255 bytes.",
  EACCES: "The permissions of this file or its folder do not allow that.",
  EPERM: "The permissions of this file or its folder do not allow that.",
  EROFS: "This folder is on a read-only disk.",
  ETXTBSY: "This file is a program that is running.",
};

/** Words the system's error for the person or model that asked. Its own text would name the server's paths. */
export function refuseFileError(error: unknown): never {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") throw notFound("file or folder");
  if (code === "ENOSPC" || code === "EDQUOT") throw diskFull();
  const cause = CAUSES[code];
  throw cause ? invalid("path", cause) : error;
}

export function diskFull(): Problem {
  return new Problem("limit-reached", "The server's disk is nearly full, so nothing more can be written.");
}

import { execa } from "execa";

// The system's tar never follows a link that a project's command swaps in while it reads, nor writes through one.
const OPTIONS = { reject: false, env: { LC_ALL: "C", TAR_OPTIONS: "", COPYFILE_DISABLE: "1" } } as const;

/** Projects are in use during a backup. */
const HARMLESS = /changed as we read it|removed before we read it|File shrank|socket ignored/;

/** Whoever works in a project can close a file even to Belfry, and must not be able to stop every backup so. */
const CLOSED = /^tar: (projects\/.*?): Cannot \w+: Permission denied$/;
const SUMMARY = /^tar: Exiting with failure status/;

/** `parts` are names in folders, and go into the archive under those names. Gives the files that were closed to it. */
export async function pack(file: string, parts: { folder: string; name: string }[]): Promise<string[]> {
  const members = parts.flatMap(({ folder, name }) => ["-C", folder, name]);
  const { failed, signal, stderr, shortMessage } = await execa("tar", ["-czf", file, ...members], OPTIONS);
  const lines = ((signal ? "" : stderr) || shortMessage || "").split("\n");
  const fault = lines.find((line) => ![HARMLESS, CLOSED, SUMMARY].some((known) => known.test(line)));
  if (failed && fault) throw new Error(`The backup could not be written: ${fault}`);
  return lines.flatMap((line) => CLOSED.exec(line)?.[1] ?? []);
}

export async function unpack(file: string, folder: string): Promise<void> {
  const { failed, stderr, shortMessage } = await execa(
    "tar",
    ["-xzf", file, "--no-same-owner", "--no-same-permissions", "-C", folder],
    OPTIONS,
  );
  if (!failed) return;
  const cause = (stderr.trim() || shortMessage)?.split("\n")[0];
  throw new Error(`${file} is not a whole backup, or cannot be unpacked here (${cause}).`);
}

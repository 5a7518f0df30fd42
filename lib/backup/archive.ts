import { execa } from "execa";

// The system's tar never follows a link that a project's command swaps in while it reads, nor writes through one.
const OPTIONS = { reject: false, env: { LC_ALL: "C", TAR_OPTIONS: "", COPYFILE_DISABLE: "1" } } as const;

/** Projects are in use during a backup. */
const HARMLESS = /changed as we read it|removed before we read it|File shrank|socket ignored/;

/** `parts` are names in folders, and go into the archive under those names. */
export async function pack(file: string, parts: { folder: string; name: string }[]): Promise<void> {
  const members = parts.flatMap(({ folder, name }) => ["-C", folder, name]);
  const { failed, stderr, shortMessage } = await execa("tar", ["-czf", file, ...members], OPTIONS);
  const fault = (stderr || shortMessage)?.split("\n").find((line) => !HARMLESS.test(line));
  if (failed && fault) throw new Error(`The backup could not be written: ${fault}`);
}

export async function unpack(file: string, folder: string): Promise<void> {
  const { failed, stderr, shortMessage } = await execa(
    "tar",
    ["-xzf", file, "--no-same-owner", "-C", folder],
    OPTIONS,
  );
  if (!failed) return;
  const cause = (stderr.trim() || shortMessage)?.split("\n")[0];
  throw new Error(`${file} is not a whole backup, or cannot be unpacked here (${cause}).`);
}

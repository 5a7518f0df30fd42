import { chmod, lstat, readdir, rmdir, unlink } from "node:fs/promises";
import { invalid } from "@/lib/base/problem";
import { refuseFileError } from "./refusal";
import { holdFolder, reach, type ProjectRoot } from "./walk";

/** Removes a file, a link, or a folder with all that is in it. */
export function removeFile(root: ProjectRoot, path: string): Promise<void> {
  return reach(root, path, { keepsLastLink: true }, (place) => {
    if (place.endsWith("/.")) throw invalid("path", "Name a file or a folder inside the project.");
    return removeTree(root, Buffer.from(place));
  }).catch(refuseFileError);
}

export async function removeManagedFolder(folder: string): Promise<void> {
  await removeTree({ kind: "managed" }, Buffer.from(folder)).catch(unlessMissing);
}

/** Node's own `rm` would follow a folder that a command swapped for a link. Names are bytes, as they are on disk. */
async function removeTree(root: Pick<ProjectRoot, "kind">, place: Buffer): Promise<void> {
  if (!(await lstat(place)).isDirectory()) return unlink(place);
  await using folder = await holdFolder(place);
  // Some tools, such as Go's, leave folders that even their owner may not write to.
  if (root.kind === "managed") await chmod(folder.path, 0o700);
  for (const name of await readdir(folder.path, "buffer")) {
    await removeTree(root, Buffer.concat([Buffer.from(`${folder.path}/`), name])).catch(unlessMissing);
  }
  await rmdir(place);
}

function unlessMissing(error: NodeJS.ErrnoException): void {
  if (error.code !== "ENOENT") throw error;
}

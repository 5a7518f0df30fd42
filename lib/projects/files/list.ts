import { lstat, opendir } from "node:fs/promises";
import { PROJECT_LIMITS, type FILE_KINDS } from "../definitions";
import { refuseFileError } from "./refusal";
import { holdFolder, reach, type ProjectRoot } from "./walk";

export interface FileEntry {
  name: string;
  kind: (typeof FILE_KINDS)[number];
  bytes: number;
  modifiedAt: Date;
}

export interface Listing {
  /** Folders first, and then by name. */
  items: FileEntry[];
  truncated: boolean;
}

const byName = new Intl.Collator("en", { numeric: true });

export function listFolder(root: ProjectRoot, path: string): Promise<Listing> {
  return reach(root, path, {}, async (place) => {
    await using folder = await holdFolder(place);
    return await listHeld(folder.path);
  }).catch(refuseFileError);
}

async function listHeld(folder: string): Promise<Listing> {
  const names: string[] = [];
  for await (const { name } of await opendir(folder, { bufferSize: 256 })) {
    if (names.push(name) > PROJECT_LIMITS.listedFiles) break;
  }
  const truncated = names.splice(PROJECT_LIMITS.listedFiles).length > 0;
  const items = (await Promise.all(names.map((name) => entryOf(folder, name)))).flat();
  items.sort(
    (a, b) => Number(b.kind === "folder") - Number(a.kind === "folder") || byName.compare(a.name, b.name),
  );
  return { items, truncated };
}

async function entryOf(folder: string, name: string): Promise<FileEntry[]> {
  const found = await lstat(`${folder}/${name}`).catch(() => null);
  if (!found) return [];
  const kind = found.isDirectory()
    ? "folder"
    : found.isFile()
      ? "file"
      : found.isSymbolicLink()
        ? "link"
        : "other";
  return [{ name, kind, bytes: kind === "file" ? found.size : 0, modifiedAt: found.mtime }];
}

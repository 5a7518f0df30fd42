import { constants, lchown, mkdir, open, readlink } from "node:fs/promises";
import { invalid, type Problem } from "@/lib/base/problem";
import { SANDBOX_HOME } from "../definitions";
import { SANDBOX_ACCOUNT } from "../folder";
import type { Project } from "../project";

// A running command can swap any folder for a link at any moment. So no path is ever checked and then used: each
// folder on the way is held open, the next name is looked up in that very folder, and the kernel follows no link.
// Links are read and followed here, where leaving the project can be refused.

const MOST_LINKS = 40;
const DEEPEST = 100;
const IS_LINUX = process.platform === "linux";
/** O_PATH, which needs no permission on the folder itself. */
const HOLD = IS_LINUX ? 0o10000000 : constants.O_RDONLY;

export type ProjectRoot = Pick<Project, "kind" | "folder">;

export interface HeldFolder extends AsyncDisposable {
  /** Leads to this folder, wherever it is moved. Other systems have no such path, and no sandbox to race with. */
  path: string;
}

export async function holdFolder(path: string | Buffer): Promise<HeldFolder> {
  const handle = await open(path, HOLD | constants.O_DIRECTORY | constants.O_NOFOLLOW);
  return {
    path: IS_LINUX ? `/proc/self/fd/${handle.fd}` : path.toString(),
    [Symbol.asyncDispose]: () => handle.close(),
  };
}

interface Way {
  /** Means a link itself, and not what it leads to. */
  keepsLastLink?: boolean;
  makesFolders?: boolean;
}

/** Finds a path inside a project. `use` must not follow a link at the place that it is given. */
export async function reach<Result>(
  root: ProjectRoot,
  path: string,
  way: Way,
  use: (place: string) => Promise<Result>,
): Promise<Result> {
  const held = [await holdFolder(`${root.folder}/.`)];
  const release = (keep: number): Promise<unknown> =>
    Promise.all(held.splice(keep).map(async (folder) => folder[Symbol.asyncDispose]()));
  try {
    const names = namesIn(root, path);
    for (let links = 0; ;) {
      const name = names.shift() ?? ".";
      if (name === "..") {
        if (held.length === 1) throw outside();
        await release(held.length - 1);
        continue;
      }
      const place = `${held.at(-1)?.path}/${name}`;
      const isLast = names.length === 0;
      const target = isLast && way.keepsLastLink ? null : await readlink(place).catch(() => null);
      if (target !== null) {
        if (++links > MOST_LINKS) throw invalid("path", "This path's links lead in a circle.");
        if (target.startsWith("/")) await release(1);
        names.unshift(...namesIn(root, target));
      } else if (isLast) {
        return await use(place);
      } else {
        if (held.length > DEEPEST) throw invalid("path", `A path is at most ${DEEPEST} folders deep.`);
        if (way.makesFolders) await makeFolder(root, place);
        held.push(await holdFolder(place));
      }
    }
  } finally {
    await release(0);
  }
}

/** An absolute path is read as the project's commands would read it. */
function namesIn({ kind, folder }: ProjectRoot, path: string): string[] {
  const split = (text: string): string[] => text.split("/").filter((name) => name !== "" && name !== ".");
  const names = split(path);
  if (!path.startsWith("/")) return names;
  const home = split(kind === "managed" ? SANDBOX_HOME : folder);
  if (home.some((name, index) => names[index] !== name)) throw outside();
  return names.slice(home.length);
}

function outside(): Problem {
  return invalid(
    "path",
    "This path leads outside the project. Give one that starts in its folder, such as notes/today.md.",
  );
}

/** Whom a new file or folder belongs to, if not to Belfry's own user. */
export function accountFor({ kind }: ProjectRoot): typeof SANDBOX_ACCOUNT {
  return kind === "managed" ? SANDBOX_ACCOUNT : undefined;
}

async function makeFolder(root: ProjectRoot, place: string): Promise<void> {
  try {
    await mkdir(place);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return;
    throw error;
  }
  const account = accountFor(root);
  if (account) await lchown(place, account.uid, account.gid);
}

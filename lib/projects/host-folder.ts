import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { invalid } from "@/lib/base/problem";

/** The real path of a folder that someone typed or pasted for a host project. */
export async function hostFolderOf(typed: string, dataFolder: string): Promise<string> {
  const wanted = typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/|$)/, () => homedir());
  if (!path.isAbsolute(wanted)) throw invalid("path", "Give the folder's whole path, such as /srv/reports.");
  const folder = await realpath(wanted).catch(() => {
    throw invalid("path", `The server has no folder ${wanted} that Belfry may open.`);
  });
  if (!(await stat(folder)).isDirectory()) throw invalid("path", `${wanted} is a file, not a folder.`);

  // A model reads a project's files without asking, and these are the secret key and other people's projects.
  const data = await realpath(dataFolder).catch(() => dataFolder);
  if (holds(folder, data) || holds(data, folder)) {
    throw invalid(
      "path",
      `A project can neither hold Belfry's data folder, ${data}, nor lie in it. Choose a narrower folder.`,
    );
  }
  return folder;
}

function holds(outer: string, inner: string): boolean {
  return path.join(inner, "/").startsWith(path.join(outer, "/"));
}

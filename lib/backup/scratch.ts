import { mkdtempSync, rmSync } from "node:fs";
import path from "node:path";

/** Lends a private folder below `parent`, from which a file can be renamed into place. It goes with the process. */
export async function withScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(parent, ".belfry-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

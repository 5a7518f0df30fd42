import { existsSync } from "node:fs";
import { mkdir, open, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { withConnection } from "@/lib/db/connection";
import { pack } from "./archive";
import {
  DATABASE_FOLDER,
  KEY_FILE,
  MANIFEST_FILE,
  PROJECTS_FOLDER,
  type Manifest,
  type Progress,
} from "./manifest";
import { withScratchFolder } from "./scratch";
import { copyTablesOut } from "./tables.sql";

interface Contents {
  databaseUrl: string;
  /** The data folder, if its projects go in. */
  home?: string;
  secret?: string;
}

/** `file` appears only once it is whole and on the disk, and only its owner can read it. */
export function createBackup(
  file: string,
  contents: Contents,
  tell: Progress,
): Promise<Manifest & { leftOut: string[] }> {
  const { databaseUrl, home, secret } = contents;
  return withScratchFolder(path.dirname(file), async (folder) => {
    await mkdir(path.join(folder, DATABASE_FOLDER));
    const manifest = await withConnection(databaseUrl, (client) => copyTablesOut(client, folder, tell));
    await writeFile(path.join(folder, MANIFEST_FILE), JSON.stringify(manifest));

    const parts = [MANIFEST_FILE, DATABASE_FOLDER].map((name) => ({ folder, name }));
    if (secret) {
      await writeFile(path.join(folder, KEY_FILE), `${secret}\n`, { mode: 0o600 });
      parts.push({ folder, name: KEY_FILE });
    }
    if (home && existsSync(path.join(home, PROJECTS_FOLDER)))
      parts.push({ folder: home, name: PROJECTS_FOLDER });

    tell("Packing");
    const draft = path.join(folder, "draft");
    const handle = await open(draft, "wx", 0o600);
    try {
      const leftOut = await pack(draft, parts);
      await handle.sync();
      await rename(draft, file);
      return { ...manifest, leftOut };
    } finally {
      await handle.close();
    }
  });
}

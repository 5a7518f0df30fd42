import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

export const MANIFEST_FILE = "belfry-backup.json";
export const DATABASE_FOLDER = "database";
export const KEY_FILE = "secret";
export const PROJECTS_FOLDER = "projects";

const manifestSchema = z.object({
  format: z.literal(1),
  /** Of the snapshot, by the database's clock. */
  takenAt: z.iso.datetime(),
  /** The rows fit the tables that exactly these make. */
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.number() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** Is told what a long piece of work is doing now. */
export type Progress = (step: string) => void;

/** It holds the table's rows in the text format of PostgreSQL's COPY, which every version reads. */
export function tableFile(folder: string, table: string): string {
  return path.join(folder, DATABASE_FOLDER, `${table}.tsv`);
}

export async function readManifest(folder: string): Promise<Manifest> {
  const text = await readFile(path.join(folder, MANIFEST_FILE), "utf8").catch(() => null);
  if (text === null) throw new Error("This archive was not made by `belfry backup`.");
  const { data } = manifestSchema.safeParse(JSON.parse(text));
  if (!data) throw new Error("This backup was made by a newer version of Belfry. Upgrade Belfry.");
  return data;
}

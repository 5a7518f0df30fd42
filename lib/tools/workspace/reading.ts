import { z } from "zod";
import { counted, storable } from "@/lib/base/text";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import { listFolder, type FileEntry } from "@/lib/projects/files/list";
import { readText } from "@/lib/projects/files/read";
import { SECRET_LIMITS } from "@/lib/secrets/limits";
import { maskPart } from "@/lib/secrets/mask";
import { count, defineTool } from "../define";
import { demandProject, nameOf } from "./project";

const PART_BYTES = 20_000;
const MOST_LISTED = 300;

export const path = z
  .string()
  .trim()
  .min(1)
  .max(PROJECT_LIMITS.pathChars)
  .refine((text) => storable(text) === text, "A path holds no NUL")
  .describe("From the project's folder, such as notes/today.md.");

export const listFiles = defineTool(
  {
    name: "ListFiles",
    description: "Lists one folder of the project. With no path it lists the project's own folder.",
    purpose: "List files",
  },
  { path: path.optional() },
  ({ path = "." }, context) => {
    const project = demandProject(context);
    return {
      summary: `List ${path} in ${nameOf(project)}`,
      rule: "allow",
      writes: false,
      async perform() {
        const { items } = await listFolder(project, path);
        if (items.length === 0) return { text: "The folder is empty." };
        const rest = items.length > MOST_LISTED ? [`[Only the first ${MOST_LISTED} are listed.]`] : [];
        return { text: [...items.slice(0, MOST_LISTED).map(lineFor), ...rest].join("\n"), fromOutside: true };
      },
    };
  },
);

function lineFor({ name, kind, bytes, modifiedAt }: FileEntry): string {
  if (kind === "folder") return `${name}/`;
  return `${name} (${kind === "file" ? counted(bytes, "byte") : kind}, ${modifiedAt.toISOString().slice(0, 16)}Z)`;
}

export const readFile = defineTool(
  {
    name: "ReadFile",
    description: "Reads a text file of the project. A long one comes in parts.",
    purpose: "Read a file",
  },
  {
    path,
    start: count(0, 2 ** 40)
      .optional()
      .describe("The byte at which to go on in a long file."),
  },
  ({ path, start = 0 }, context) => {
    const project = demandProject(context);
    return {
      summary: `Read ${path} in ${nameOf(project)}`,
      rule: "allow",
      writes: false,
      async perform() {
        const { text, bytes, nextOffset } = await readText(project, path, start, PART_BYTES);
        if (text === null)
          return { text: `This file is not text. It has ${counted(bytes, "byte")}.`, failed: true };
        if (text === "")
          return { text: bytes === 0 ? "[The file is empty.]" : "[The file ends before this.]" };
        // A part may begin or end inside a secret, which is known only when it is whole.
        const beside = async (from: number, length: number): Promise<string> =>
          length > 0 ? ((await readText(project, path, from, length)).text ?? "") : "";
        const lead = Math.min(start, SECRET_LIMITS.valueMaxChars);
        const before = await beside(start - lead, lead);
        const after = nextOffset === null ? "" : await beside(nextOffset, SECRET_LIMITS.valueMaxChars);
        const rest =
          nextOffset === null
            ? ""
            : `\n[The file has ${counted(bytes, "byte")}. Call again with start ${nextOffset}.]`;
        return { text: maskPart(context.configuration.mask, before, text, after) + rest, fromOutside: true };
      },
    };
  },
);

import { counted } from "@/lib/base/text";
import { readText } from "@/lib/projects/files/read";
import { SECRET_LIMITS } from "@/lib/secrets/limits";
import { maskPart } from "@/lib/secrets/mask";
import { count, defineTool } from "../define";
import { path } from "./path";
import { demandProject, nameOf } from "./project";

const PART_BYTES = 20_000;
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

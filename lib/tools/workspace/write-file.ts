import { z } from "zod";
import { counted } from "@/lib/base/text";
import { writeFile as writeBytes } from "@/lib/projects/files/write";
import { defineTool } from "../define";
import { ON_HOST } from "../exceptions";
import { path } from "./path";
import { changeIn, demandProject, nameOf } from "./project";

export const writeFile = defineTool(
  {
    name: "WriteFile",
    description:
      "Writes a file in the project, and makes the folders on its way. It replaces the file unless append is true.",
    purpose: "Write a file",
    except: ON_HOST,
  },
  { path, content: z.string(), append: z.boolean().optional().describe("Adds to the end of the file.") },
  ({ path, content, append }, context) => {
    const project = demandProject(context);
    const bytes = Buffer.from(content);
    return {
      summary: `${append ? "Append" : "Write"} ${counted(bytes.length, "byte")} to ${path} in ${nameOf(project)}`,
      ...changeIn(project),
      perform: async () => ({
        text: `${path} now has ${counted(await writeBytes(project, path, bytes, { append }), "byte")}.`,
      }),
    };
  },
);
